import { defineConfig } from "vite";

export default defineConfig({
  root: import.meta.dirname,
  oxc: { jsx: { importSource: "preact" } },
  plugins: [
    {
      // Some chat apps show a preview's picture only if its address is absolute.
      name: "site-url",
      transformIndexHtml: (html) =>
        html.replace(
          "/preview.png",
          `${process.env.SITE_URL?.replace(/\/$/, "") ?? ""}/preview.png`,
        ),
    },
  ],
  build: {
    outDir: "../dist/web",
    emptyOutDir: true,
    assetsInlineLimit: 0,
    modulePreload: { polyfill: false },
    // One file gzips smaller than the many that shared modules would otherwise be split into.
    rolldownOptions: {
      output: { codeSplitting: { groups: [{ name: "app", tags: ["$initial"] }] } },
    },
  },
});
