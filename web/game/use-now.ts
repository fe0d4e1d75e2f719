import { useEffect, useState } from "preact/hooks";
import { useTable } from "./table.ts";

/** The server's time. The component is drawn afresh four times a second until `until`. */
export function useNow(until: number | null): number {
  const now = useTable().now();
  const [, tick] = useState(0);
  const running = until !== null && now < until;
  useEffect(() => {
    const timer = running ? setInterval(() => tick(Date.now()), 250) : 0;
    return () => clearInterval(timer);
  }, [running]);
  return now;
}
