import "./cli/content/generate.ts";
import { defineConfig } from "vitest/config";
import { BaseSequencer, type TestSpecification } from "vitest/node";

// No test measures speed, so every wait has room for a busy machine.
const timeouts = {
  testTimeout: 120_000,
  hookTimeout: 120_000,
  expect: { poll: { timeout: 30_000 } },
};

// One file waits for workerd while two keep two cores busy. More only get in each other's way.
const node = { maxWorkers: 3, sequence: { groupOrder: 1 }, ...timeouts };

/** These replace globals or modules, so each needs a process of its own. */
const STUBBING = ["test/web/*.test.ts", "test/cli/wrangler.test.ts", "test/daily/rules.test.ts"];

/** The longest files start first. Vitest knows which they are only after a first run. */
class LongestFirst extends BaseSequencer {
  override async sort(files: TestSpecification[]): Promise<TestSpecification[]> {
    const isLong = ({ moduleId }: TestSpecification): number =>
      Number(/\/(contract\/.*|secrecy|command|hibernation)\.test\.ts$/.test(moduleId));
    return (await super.sort(files)).sort((one, other) => isLong(other) - isLong(one));
  }
}

export default defineConfig(({ mode }) => ({
  test: {
    sequence: { sequencer: LongestFirst },
    projects: [
      {
        test: {
          name: "node",
          include: ["test/**/*.test.ts"],
          exclude: ["test/browser/**", "test/package/**", ...STUBBING],
          // Files share their imports, which would otherwise be a fifth of the work.
          isolate: false,
          // Node runs the modules itself. Vite would put a getter before every imported name.
          experimental: { viteModuleRunner: false, nodeLoader: false },
          // Random games make much short-lived garbage, which a larger nursery collects less often.
          execArgv: ["--import", "tsx", "--min-semi-space-size=64", "--max-semi-space-size=64"],
          // A mode stands in for the variable, which no one script can set on every shell.
          env: mode === "soak" ? { SOAK: "full" } : {},
          ...node,
        },
      },
      { test: { name: "stubbing", include: STUBBING, ...node } },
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
