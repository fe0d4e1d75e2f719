import type { ClueNumber } from "../../worker/game/types.ts";
import type { DailyPlays } from "../daily/progress.ts";
import type { SavedList } from "../lists/saved-lists.ts";
import type { DeviceGame } from "../one-device/game.ts";
import type { DeviceSetup } from "../one-device/setup.tsx";
import type { Best, SoloRole } from "../solo/best.ts";

/** Everything kept in the browser, as JSON under `santo-y-sena.1.NAME`. */
interface Stored {
  name: string;
  /** The interface's, not the words'. */
  language: string;
  /** The figure chosen last, which is asked for in the next room. */
  figure: number;
  muted: boolean;
  /** A hidden tab raises a notification on this player's turn. */
  notify: boolean;
  /** The room in which this player last said that an absent namesake is somebody else. */
  notMe: string;
  /** A clue being typed, and the room, game and turn that it is for. */
  clue: { moment: string; word: string; number?: ClueNumber; marks: number[] } | null;
  /** The moves whose first-time help has been shown. */
  taught: string[];
  /** For each room, the last notice told here of a seat or a hosting lost. */
  told: Record<string, number>;
  /** Most recent first. `at` is the last visit, and is absent until the room lets us in. */
  rooms: { code: string; secret: string; at?: number }[];
  /** The first release's one word list, as it was pasted. It is read until there are `lists`. */
  words: string;
  lists: SavedList[];
  /** A game on one device, and what such games are played with. */
  deviceGame: DeviceGame;
  deviceSetup: DeviceSetup;
  bests: Partial<Record<SoloRole, Best>>;
  daily: DailyPlays;
}

const PREFIX = "santo-y-sena.1.";

/** What could not be stored, because storage is blocked or full, lasts for this page. */
const unsaved: Partial<Stored> = history.state?.unsaved ?? {};

export function recall<K extends keyof Stored>(name: K): Stored[K] | null {
  try {
    return unsaved[name] ?? JSON.parse(localStorage.getItem(PREFIX + name) ?? "null");
  } catch {
    return null;
  }
}

/** Gives whether it will outlast the page. */
export function remember<K extends keyof Stored>(name: K, value: Stored[K]): boolean {
  try {
    localStorage.setItem(PREFIX + name, JSON.stringify(value));
    delete unsaved[name];
    return true;
  } catch {
    unsaved[name] = value;
    // The page's history entry outlives a refresh, which must not cost a player their seat.
    if (name === "rooms") history.replaceState({ ...history.state, unsaved }, "");
    return false;
  }
}
