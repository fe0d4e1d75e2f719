import { useEffect } from "preact/hooks";

let wanted = false;
let lock: Promise<WakeLockSentinel | null> | undefined;

/**
 * WebKit grants a page its first lock only inside a tap, and later ones at any time. So a tap asks
 * even when no lock is wanted yet, and gives it straight back.
 */
export function renewWakeLock(): void {
  const release = (): unknown => lock?.then((held) => held?.release());
  release();
  lock = navigator.wakeLock?.request().catch(() => null);
  if (!wanted) release();
}

/** Keeps the screen on, where the browser allows it. */
export function useWakeLock(on: boolean): void {
  useEffect(() => {
    if (!on) return;
    wanted = true;
    renewWakeLock();
    // The browser lets go whenever the tab is hidden.
    document.addEventListener("visibilitychange", renewWakeLock);
    return () => {
      document.removeEventListener("visibilitychange", renewWakeLock);
      wanted = false;
      renewWakeLock();
    };
  }, [on]);
}
