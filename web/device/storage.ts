import type { Language } from "../../worker/game/types.ts";

/** Everything kept in the browser, as JSON under `santo-y-sena.1.NAME`. */
interface Stored {
  name: string;
  language: Language;
  muted: boolean;
  /** Most recent first. `at` is the last visit, and is absent until the room lets us in. */
  rooms: { code: string; secret: string; at?: number }[];
  /** The host's own word list, as it was pasted. */
  words: string;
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

export function remember<K extends keyof Stored>(name: K, value: Stored[K]): void {
  try {
    localStorage.setItem(PREFIX + name, JSON.stringify(value));
    delete unsaved[name];
  } catch {
    unsaved[name] = value;
    // The page's history entry outlives a refresh, which must not cost a player their seat.
    if (name === "rooms") history.replaceState({ ...history.state, unsaved }, "");
  }
}
