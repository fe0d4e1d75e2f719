import { once } from "node:events";
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import WebSocket from "ws";
import { eventually, expectGameKept, launch, startGame } from "../cli/launch.ts";
import { Client } from "../support/client.ts";
import { createRoom } from "../support/server.ts";
import { expectSite, run, useClone } from "./clone.ts";

const { scratch, clone } = useClone();
const npm = (script, env) =>
  launch("npm", ["run", script, "--", "--port", "0"], { cwd: clone, env });

function edit(file, change) {
  writeFileSync(join(clone, file), change(readFileSync(join(clone, file), "utf8")));
}

test("npm start installs and serves, and then starts offline with its rooms", async () => {
  const first = npm("start");
  const url = await first.url();
  await expectSite(url);
  const game = await startGame(url);
  expect(first.stderr).toContain("Installing");
  first.child.kill("SIGTERM");
  await first.gone();

  const second = npm("start", { npm_config_offline: "true", npm_config_cache: join(scratch, "x") });
  await expectGameKept(await second.url(), game);
  expect(second.stderr).not.toContain("Installing");
  await second.interrupt();
  expect(await run(clone, "git", "status", "--porcelain")).toBe("");
});

test("npm run dev reloads the site and the Worker, and keeps the origin check", async () => {
  const dev = npm("dev");
  const url = await dev.url();
  const game = await startGame(url);
  const foreign = Client.join(url, game.code, { name: "Eva" }, { origin: "http://localhost:1" });
  await expect(foreign).rejects.toThrow("403");

  const hot = new WebSocket(url.replace("http", "ws"), "vite-hmr");
  await once(hot, "message");
  const update = once(hot, "message");
  edit("web/index.html", (page) => page.replace("<title>", "<title>Edited "));
  expect(JSON.parse((await update)[0]).type).toBe("full-reload");
  expect(await (await fetch(`${url}/${game.code}`)).text()).toContain("<title>Edited");
  hot.close();

  const health = async () => (await fetch(`${url}/api/health`)).json();
  edit("worker/http/app.ts", (code) => code.replace("ok: true", "ok: ("));
  await eventually(() => expect(dev.stderr).toContain("worker/http/app.ts"));
  expect((await health()).ok).toBe(true);
  edit("worker/http/app.ts", (code) => code.replace("ok: (", 'ok: "edited"'));
  await eventually(async () => expect((await health()).ok).toBe("edited"));
  await expectGameKept(url, game);
});

test("npm run dev refuses to leave loopback", async () => {
  const dev = launch("npm", ["run", "dev", "--", "--host", "0.0.0.0"], { cwd: clone });
  expect(await dev.exit).toBe(1);
  expect(dev.stderr).toContain("stays on this computer");
});

test("one file and a deck make a club's own site", async () => {
  const words = Array.from({ length: 25 }, (_, n) => `stapler${String.fromCharCode(97 + n)}`);
  writeFileSync(join(clone, "worker/content/en/decks/club.txt"), `# Club\n${words.join("\n")}`);
  const name = "Tuesday <Spies> & $& Co";
  const site = { name, accent: "#123a7a", language: "en", decks: ["club"], url: "spies.example" };
  edit("worker/content/site.json", () => JSON.stringify(site));
  const url = await npm("start").url();
  const text = async (path) => (await fetch(url + path)).text();

  const page = await text("/BCDFGH");
  expect(page).toContain('"og:title" content="Tuesday &#60;Spies&#62; &#38; $&#38; Co"');
  expect(page).toContain('"og:image" content="https://spies.example/preview.png"');
  expect(page).toContain('"og:url" content="https://spies.example/"');
  expect(JSON.parse(await text("/manifest.webmanifest")).name).toBe(name);
  expect(await text(/\/assets\/[^"]+\.css/.exec(page)[0])).toContain("--deep:#123a7a");
  const built = readdirSync(join(clone, "dist/web/assets")).filter((file) => file.endsWith(".js"));
  const scripts = await Promise.all(built.map((file) => text(`/assets/${file}`)));
  expect([page, ...scripts].filter((file) => file.includes("Santo y Seña"))).toEqual([]);

  const host = await Client.join(url, await createRoom(url), { name: "Ana" });
  expect(host.view.room.settings).toMatchObject({ language: "en", decks: ["club"] });
  await host.close();
});
