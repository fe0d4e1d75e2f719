import { defineConfig } from "vitest/config";

const timeouts = { testTimeout: 120_000, hookTimeout: 120_000 };

export default defineConfig(({ mode }) => ({
  test: {
    projects: [
      {
        test: {
          name: "node",
          include: ["test/**/*.test.ts"],
          exclude: ["test/browser/**", "test/package/**"],
          // A mode stands in for the variable, which no one script can set on every shell.
          env: mode === "soak" ? { SOAK: "full" } : {},
          ...timeouts,
        },
      },
      {
        test: {
          name: "browser",
          include: ["test/browser/**/*.test.ts"],
          globalSetup: "test/browser/support/site.ts",
          // Each file drives several pages at once, which is enough for a small machine.
          fileParallelism: false,
          ...timeouts,
        },
      },
      {
        test: {
          name: "package",
          include: ["test/package/**/*.test.ts"],
          ...timeouts,
          // These install packages, perhaps over a slow line.
          testTimeout: 600_000,
        },
      },
    ],
  },
}));
