/** Turns each way of being told to stop into a normal exit, at which Miniflare ends workerd. */
export function exitWhenTold(): void {
  for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"]) process.on(signal, () => process.exit(0));

  // npm passes signals only to the shell that it started, and Debian's dies without telling us.
  if (!process.env.npm_lifecycle_event) return;
  const parent = process.ppid;
  setInterval(() => process.ppid === parent || process.exit(0), 100).unref();
}
