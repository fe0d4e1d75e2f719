/** Completes the page and the files that serve it: the club's name and the boot script. */
import { createHash } from "node:crypto";
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { transformSync } from "esbuild";
import type { Plugin, Rolldown } from "vite";
import type { Site } from "../worker/content/site.ts";
import { originOf } from "./content/read-site.ts";
import { GENERATED } from "./content/registry.ts";
import { ANY_BROWSER, oldBrowserFiles } from "./old-browser/files.ts";

const WEB = fileURLToPath(new URL("../web", import.meta.url));
const LOCALES = readdirSync(join(WEB, "locales")).filter((name) => !name.includes("."));

const escaped = (text: string): string =>
  text.replace(/[&<>"]/g, (sign) => `&#${sign.charCodeAt(0)};`);

function bootScript({ language }: Site, bundle: Rolldown.OutputBundle, notice: string): string {
  const filesOf = (locale: string): string[] =>
    Object.values(bundle)
      .flatMap((file) =>
        file.type === "chunk" && file.facadeModuleId?.endsWith(`/locales/${locale}/index.ts`)
          ? file.fileName
          : [],
      )
      .map((name) => `/${name}`);
  const files = Object.fromEntries(LOCALES.map((locale) => [locale, filesOf(locale)]));
  const { code } = transformSync(readFileSync(join(WEB, "boot.ts"), "utf8"), {
    loader: "ts",
    format: "iife",
    ...ANY_BROWSER,
    define: {
      LOCALE_FILES: JSON.stringify(files),
      DEFAULT_LOCALE: JSON.stringify(LOCALES.includes(language) ? language : "en"),
      NOTICE: JSON.stringify(notice),
    },
  });
  return code.trim();
}

export function page(): Plugin {
  const site = (): Site => JSON.parse(readFileSync(join(GENERATED, "site.json"), "utf8"));
  let boot = "";
  let old = { files: {} as Record<string, string>, notice: "" };
  return {
    name: "page",
    async transformIndexHtml(html, { bundle }) {
      const { name, url } = site();
      // WhatsApp shows a link's picture only if the page gives whole addresses.
      const origin = originOf(process.env.SITE_URL?.trim() || url);
      if (bundle) old = await oldBrowserFiles(bundle, LOCALES);
      boot = bootScript(site(), bundle ?? {}, old.notice);
      return html
        .replaceAll("{name}", () => escaped(name))
        .replaceAll("{origin}", origin)
        .replace("<!-- boot -->", () => `<script>${boot}</script>`);
    },
    writeBundle({ dir = "" }) {
      const fill = (file: string, blank: string, text: string): void =>
        writeFileSync(
          join(dir, file),
          readFileSync(join(dir, file), "utf8").replaceAll(blank, () => text),
        );
      for (const [file, text] of Object.entries(old.files)) writeFileSync(join(dir, file), text);
      fill("_headers", "{boot}", `sha256-${createHash("sha256").update(boot).digest("base64")}`);
      fill("manifest.webmanifest", '"{name}"', JSON.stringify(site().name));
    },
  };
}
