import { useEffect } from "preact/hooks";

/** Keeps the screen on, where the browser allows it. */
export function useWakeLock(wanted: boolean): void {
  useEffect(() => {
    if (!wanted) return;
    let lock: Promise<WakeLockSentinel | null> | undefined;
    // The browser lets go whenever the tab is hidden.
    const take = (): void => {
      if (!document.hidden) lock = navigator.wakeLock?.request().catch(() => null);
    };
    take();
    document.addEventListener("visibilitychange", take);
    return () => {
      document.removeEventListener("visibilitychange", take);
      lock?.then((held) => held?.release());
    };
  }, [wanted]);
}
