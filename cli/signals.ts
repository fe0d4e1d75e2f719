import { type ChildProcess, spawn } from "node:child_process";
import { subscribe } from "node:diagnostics_channel";

/** Turns each way of being told to stop into a normal exit, at which Miniflare ends workerd. */
export function exitWhenTold(): void {
  for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"]) process.on(signal, () => process.exit(0));

  // npm passes signals only to the shell that it started, and Debian's dies without telling us.
  if (!process.env.npm_lifecycle_event) return;
  const parent = process.ppid;
  setInterval(() => process.ppid === parent || process.exit(0), 100).unref();
}

/** SIGKILL runs no handler, but it closes our pipe to a watcher, which then ends workerd. */
export function endWorkerdWithUs(): void {
  // Miniflare does not say which process it starts, but Node does.
  subscribe("child_process", (message) => {
    const { process: child } = message as { process: ChildProcess };
    child.once("spawn", () => {
      if (!child.spawnfile.includes("workerd")) return;
      const watch = `process.stdin.resume().on("close", () => process.kill(${child.pid}, "SIGKILL"))`;
      const watcher = spawn(process.execPath, ["-e", watch], {
        stdio: ["pipe", "ignore", "ignore"],
      });
      child.once("exit", () => watcher.kill());
    });
  });
}
