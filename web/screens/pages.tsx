/** Every page but a room's. The home page comes with this file, and the rest after it. */
import type { JSX } from "preact";
import { lazy } from "../ui/lazy.tsx";
import { Home } from "./home.tsx";
import { Problem } from "./problem.tsx";

const ReplayPage = lazy(async () => (await import("./replay.tsx")).ReplayPage, "replay");

const PAGES = new Map([
  ["list", lazy(async () => (await import("./shared-list.tsx")).SharedList, "words")],
  ["play", lazy(async () => (await import("./one-device.tsx")).OneDevice, "one-device", "decks")],
  ["daily", lazy(async () => (await import("./daily.tsx")).Daily, "daily")],
]);

interface Props {
  /** The first part of the address. */
  name: string;
  replay?: { code: string; number: number };
}

export function Page({ name, replay }: Props): JSX.Element {
  if (replay) return <ReplayPage {...replay} />;
  if (!name) return <Home />;
  const Named = PAGES.get(name);
  return Named ? <Named /> : <Problem problem={{ code: "unknown-room" }} />;
}
