import { useEffect, useState } from "preact/hooks";

/** iOS lays the keyboard over the page, so the board is told how much is still in sight. */
export function followViewport(): void {
  visualViewport?.addEventListener("resize", () => {
    const { height = 0, scale = 1 } = visualViewport ?? {};
    const covered = scale === 1 && height < innerHeight - 1;
    document.body.style.setProperty("--screen", covered ? `${height}px` : null);
    if (covered && document.activeElement?.closest(".action-bar")) scrollTo(0, 0);
  });
}

/** Whether there is room beside the board for the teams, the log and the chat. */
export function useWide(): boolean {
  const [query] = useState(() => matchMedia("(min-width: 60rem) and (min-height: 30.01rem)"));
  const [wide, setWide] = useState(query.matches);
  useEffect(() => {
    query.onchange = () => setWide(query.matches);
    return () => {
      query.onchange = null;
    };
  }, [query]);
  return wide;
}
