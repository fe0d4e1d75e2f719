import type { Settings } from "../protocol/settings.ts";
import { newBudget } from "./budget.ts";
import { FORMAT_VERSION, type Room } from "./types.ts";

export function newRoom(settings: Settings, now: number): Room {
  return {
    version: FORMAT_VERSION,
    activeAt: now,
    settings,
    customWords: 0,
    people: [],
    nextId: 1,
    departures: [],
    host: null,
    locked: false,
    score: { red: 0, blue: 0, won: 0, lost: 0 },
    games: 0,
    match: null,
    notices: [],
    budget: newBudget(now),
  };
}
