import { defineConfig } from "vite";
import { output } from "./chunks.ts";

export default defineConfig({
  root: import.meta.dirname,
  resolve: { alias: { "\0vite/preload-helper.js": `${import.meta.dirname}/net/preload.ts` } },
  oxc: { jsx: { importSource: "preact" } },
  build: {
    // The script must run on a TV of 2022. Its styles are lowered apart, in cli/old-browser/.
    // Lowering `#fields` and defined fields costs 400 bytes, so the page's classes have neither.
    target: ["chrome87", "safari16.4", "firefox121"],
    cssTarget: ["chrome111", "safari16.4", "firefox121"],
    outDir: "../dist/web",
    emptyOutDir: true,
    assetsInlineLimit: 0,
    modulePreload: {
      polyfill: false,
      resolveDependencies: (_part, files) => files.filter((file) => !file.includes("/index-")),
    },
    // Its advice on slow plugins would greet whoever starts the game on a slow machine.
    rolldownOptions: { output, checks: { bundlerTimings: false } },
  },
});
