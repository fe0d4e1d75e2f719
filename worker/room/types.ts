import type { Clue, Deal, Fact, PersonId, Seat } from "../game/types.ts";
import type { Judgement } from "../game/verdict.ts";
import type { ChatLine } from "../protocol/messages.ts";
import type { Settings } from "../protocol/settings.ts";
import type { Notice, Score } from "../protocol/view.ts";

export const FORMAT_VERSION = 1;

export interface Person {
  id: PersonId;
  name: string;
  /** The hash of the browser's secret. A computer player has none. */
  hash: string | null;
  seat: Seat | null;
  /** The game at which rotation last moved them into or out of a spymaster's seat. */
  led: number;
  /** Ids of their latest accepted commands. */
  done: string[];
  transfer?: { hash: string; until: number };
}

/** A secret that no longer opens a seat, kept to tell its browser why. */
export interface Departure {
  hash: string;
  id: PersonId;
  name: string;
  why: "left" | "removed" | "moved";
  at: number;
}

export interface Clock {
  total: number;
  /** Milliseconds left as of `since`, which is null while the clock is stopped. */
  left: number;
  since: number | null;
}

/** One game and what surrounds it. Only `facts` move the step. */
export interface Match {
  deal: Deal;
  facts: Fact[];
  /** For each person, one bit for each key that they have seen. */
  seen: Record<PersonId, number>;
  clock: Clock | null;
  held: "host" | "idle" | null;
  /** The latest turn in which a person moved. */
  movedTurn: number;
  /** These two requests lapse on the next move. */
  consult?: Clue & {
    word: string;
    by: PersonId;
    judgement: Judgement;
    denied: boolean;
    /** Other words that were denied. */
    earlier?: string[];
  };
  undo?: { by: PersonId; declined: boolean };
}

/** Writes made on one UTC day: in all, and the capped kind by each person. */
export interface Budget {
  until: number;
  spent: number;
  by: Record<PersonId, number>;
}

export interface Room {
  version: typeof FORMAT_VERSION;
  activeAt: number;
  settings: Settings;
  customWords: number;
  people: Person[];
  nextId: PersonId;
  departures: Departure[];
  host: PersonId | null;
  locked: boolean;
  score: Score;
  /** Games dealt so far, which is also the number of the latest. */
  games: number;
  match: Match | null;
  notices: Notice[];
  budget: Budget;
}

export interface StoredLine extends ChatLine {
  /** The id of the command that sent it. */
  id: string;
  game: number;
  /** The keys that its author had seen. While that game is in play, so must its readers. */
  seen: number;
}

export interface Chat {
  lines: StoredLine[];
  budget: Budget;
}

export interface Pointing {
  game: number;
  turn: number;
  cards: number[];
}

/** What the sockets know. None of it is stored. */
export interface Presence {
  connected: ReadonlySet<PersonId>;
  hostAwaySince: number | null;
  pointers: Readonly<Record<PersonId, Pointing>>;
}
