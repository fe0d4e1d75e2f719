import { useEffect, useState } from "preact/hooks";
import { type Day, today } from "../../worker/daily/days.ts";

const TICK_MS = 20_000;

/** Keeps a component in step with the clock. `cameBackOn` is the day that the tab was last shown. */
export function useToday(): { date: Day; cameBackOn: Day } {
  const [, tick] = useState(0);
  const [cameBackOn, setCameBackOn] = useState(today());
  useEffect(() => {
    const timer = setInterval(() => tick(Date.now()), TICK_MS);
    const cameBack = (): unknown => document.hidden || setCameBackOn(today());
    document.addEventListener("visibilitychange", cameBack);
    return () => {
      clearInterval(timer);
      document.removeEventListener("visibilitychange", cameBack);
    };
  }, []);
  return { date: today(), cameBackOn };
}
