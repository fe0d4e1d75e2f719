/** The files that only an old browser fetches, so that no other pays for them. */
import { createHash } from "node:crypto";
import { fileURLToPath } from "node:url";
import { type BuildOptions, buildSync } from "esbuild";
import type { Rolldown } from "vite";
import { lowerCss, type Watched } from "./lower-css.ts";

/** For scripts that must parse in any browser. `const` is older than its standard; `let` is not. */
export const ANY_BROWSER = {
  target: "es5",
  supported: { "const-and-let": true },
  tsconfigRaw: {},
  minifyWhitespace: true,
  minifyIdentifiers: true,
};

const web = (path: string): URL => new URL(`../../web/${path}`, import.meta.url);

function script(name: string, options: BuildOptions, data: Record<string, unknown>): string {
  const { outputFiles } = buildSync({
    ...options,
    entryPoints: [fileURLToPath(web(`old-browser/${name}.ts`))],
    bundle: true,
    write: false,
    define: Object.fromEntries(
      Object.entries(data).map(([key, value]) => [key, JSON.stringify(value)]),
    ),
  });
  return outputFiles[0]?.text ?? "";
}

/** Gives each file by its address, and the address of the one that the page sends for. */
export async function oldBrowserFiles(
  bundle: Rolldown.OutputBundle,
  locales: string[],
): Promise<{ files: Record<string, string>; notice: string }> {
  const files: Record<string, string> = {};
  function add(name: string, ending: string, text: string): string {
    const hash = createHash("sha256").update(text).digest("hex").slice(0, 8);
    const address = `/assets/old-${name}-${hash}.${ending}`;
    files[address] = text;
    return address;
  }

  const watched: Watched = { has: [], containers: { size: [], "inline-size": [] } };
  const TWINS: Record<string, string> = {};
  for (const file of Object.values(bundle)) {
    if (file.type === "asset" && file.fileName.endsWith(".css"))
      TWINS[`/${file.fileName}`] = add("style", "css", lowerCss(`${file.source}`, watched));
  }
  const standIns = script(
    "stand-ins",
    { target: "chrome87", minify: true },
    { TWINS, HAS: watched.has, CONTAINERS: watched.containers },
  );

  const SENTENCES: Record<string, unknown> = {};
  for (const locale of locales)
    SENTENCES[locale] = (await import(web(`locales/${locale}/problem.ts`).href)).texts.oldBrowser;
  const STAND_INS = add("stand-ins", "js", standIns);
  const notice = add("notice", "js", script("notice", ANY_BROWSER, { SENTENCES, STAND_INS }));
  return { files, notice };
}
