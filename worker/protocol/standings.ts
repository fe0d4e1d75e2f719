/** What a room says of itself over HTTP: its standings, and a member's glance at it. */
import type { ModeId, PersonId } from "../game/types.ts";

export const COUNTS = ["games", "wins", "led", "ledWins", "clues", "found", "assassins"] as const;

/** `led` and `ledWins` are games as spymaster. `found` is the agents found on their `clues`. */
export type Counts = Record<(typeof COUNTS)[number], number>;

export interface Standing extends Counts {
  id: PersonId;
  name: string;
}

/** The best win of a co-operative mode on one size of board. */
export interface Best {
  mode: ModeId;
  cards: number;
  /** The points of One team, or the turns that Two keys took. */
  score?: number;
  turns?: number;
  names: string[];
  endedAt: number;
}

/** A run of games. `from` and `to` are when its first and its last ended. */
export interface Period {
  from: number;
  to: number;
  games: number;
  people: Standing[];
  bests: Best[];
}

export interface Standings {
  now: number;
  season: number;
  /** The latest night of play and the whole season. Null until a game has been played out. */
  night: Period | null;
  all: Period | null;
}

export interface Glance {
  name?: string;
  /** The other people, those with a seat first. */
  others: string[];
  playing: boolean;
  yourTurn: boolean;
}
