/**
 * Reloads a page that has outlived its deploy. It does so only if the site can be reached, and
 * not twice in a row, which would be a loop.
 */
export async function reloadIfStale(): Promise<void> {
  if (Date.now() - (history.state?.reloadedAt ?? 0) < 20_000) return;
  if (!(await fetch("/", { cache: "no-store" }).catch(() => null))?.ok) return;
  history.replaceState({ ...history.state, reloadedAt: Date.now() }, "");
  location.reload();
}
