import { readdirSync } from "node:fs";
import { expect, test } from "vitest";
import { siteUrl } from "./support/browser.ts";

const get = (path) => fetch(siteUrl() + path, { redirect: "manual" });

test.each(["/", "/BCDFGH", "/bcdfgh/", "/BCDFGH/tv", "/BCDFGH/replay/3", "/daily"])(
  "%s is the page, from the static files and never from a stale cache",
  async (path) => {
    const { status, headers } = await get(path);
    expect([status, headers.get("content-type")]).toEqual([200, "text/html; charset=utf-8"]);
    expect(headers.get("cache-control")).toBe("public, max-age=0, must-revalidate");
    // Only static files get this header.
    expect(headers.get("permissions-policy")).toContain("camera=()");
  },
);

test("a hashed file is cached for good, and a missing one is neither cached nor the page", async () => {
  const script = readdirSync("dist/web/assets").find((name) => name.endsWith(".js"));
  const found = await get(`/assets/${script}`);
  expect(found.headers.get("content-type")).toContain("javascript");
  expect(found.headers.get("cache-control")).toBe("public, max-age=31536000, immutable");
  const missing = await get(`/assets/old-${script}`);
  expect([missing.status, missing.headers.get("cache-control")]).toEqual([404, "no-store"]);
  expect(await missing.json()).toEqual({ error: "not-found" });
});

test.each([
  ["/icon.svg", "image/svg+xml"],
  ["/preview.png", "image/png"],
  ["/manifest.webmanifest", "application/manifest+json"],
])("%s is still itself", async (path, type) => {
  expect((await get(path)).headers.get("content-type")).toContain(type);
});

test.each([
  ["/BCDFGH/Tv", "/BCDFGH/tv"],
  ["/BCDFGH/REPLAY/2", "/BCDFGH/replay/2"],
  ["/BCDFGH/and/more", "/BCDFGH"],
])("%s leads to %s", async (typed, page) => {
  expect((await get(typed)).headers.get("location")).toBe(page);
});
