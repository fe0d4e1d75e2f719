/** Fetching parts of the site after the page has loaded, through outages and deploys. */

let socketLost = false;
let spoiled = false;

/** The socket is the first to know of an outage. */
export function reportOutage(lost: boolean): void {
  socketLost = lost;
}

async function siteAnswers(): Promise<boolean> {
  const request = fetch("/", { cache: "no-store", signal: AbortSignal.timeout(4000) });
  return !!(await request.catch(() => null))?.ok;
}

/**
 * Reloads a page that has outlived its deploy. It does so only if the site can be reached, and
 * not twice in a row, which would be a loop.
 */
export async function reloadIfStale(): Promise<void> {
  if (Date.now() - (history.state?.reloadedAt ?? 0) < 20_000 || !(await siteAnswers())) return;
  history.replaceState({ ...history.state, reloadedAt: Date.now() }, "");
  location.reload();
}

/**
 * Runs an `import()`. A browser remembers a failed one until the page is reloaded, so during an
 * outage it is not even tried, and can be asked for again. If it does fail, the page reloads.
 */
export async function onDemand<T>(load: () => Promise<T>): Promise<T> {
  if ((socketLost || !navigator.onLine) && !(await siteAnswers())) throw new Error("offline");
  // A style sheet that failed is not asked for twice either, and its part would come bare.
  if (spoiled) await reloadIfStale();
  try {
    return await load();
  } catch (error) {
    spoiled = true;
    await reloadIfStale();
    throw error;
  }
}
