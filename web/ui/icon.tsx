import type { JSX } from "preact";

const PATHS = {
  menu: "M4 6h16M4 12h16M4 18h16",
  close: "M6 6l12 12M18 6 6 18",
  chat: "M4 5h16v11h-9l-4 4v-4H4z",
  people: "M9 11a3 3 0 1 0 0-6 3 3 0 0 0 0 6M3 19c0-6 12-6 12 0M16 5c4 1 4 5 0 6m2 3q3 1 3 5",
  eye: "M2 12q10-13 20 0-10 13-20 0m10 3a3 3 0 1 0 0-6 3 3 0 0 0 0 6",
  glass: "M6 3h12M6 21h12M8 3c0 10 8 8 8 18M16 3c0 10-8 8-8 18",
  flag: "M6 21V4h12l-3 4 3 4H6",
  undo: "M9 5 4 10l5 5m-5-5h11c6 0 6 9 0 9h-3",
  dice: "M4 4h16v16H4zM9 9v.1m6-.1v.1M9 15v.1m6-.1v.1",
  computer: "M5 8h14v11H5zm7 0V4M9 12v2m6-2v2M2 12v3m20-3v3",
  smile: "M12 3a9 9 0 1 0 .1 0M9 9v1m6-1v1m-7 4q4 4 8 0",
  plus: "M12 5v14M5 12h14",
  minus: "M5 12h14",
  star: "m12 4 2.5 5.5 5.5.5-4 4 1 6-5-3-5 3 1-6-4-4 5.5-.5z",
};

export type IconName = keyof typeof PATHS;

export function Icon({ name }: { name: IconName }): JSX.Element {
  return (
    <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={PATHS[name]} />
    </svg>
  );
}
