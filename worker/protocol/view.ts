/** What a viewer may know. room/view.ts builds it by naming each field that goes out. */
import type { Tally } from "../game/modes/mode.ts";
import type {
  Clue,
  ClueNumber,
  Fact,
  Identity,
  Key,
  Language,
  ModeId,
  Outcome,
  PersonId,
  Phase,
  Seat,
  Team,
} from "../game/types.ts";
import type { Judgement } from "../game/verdict.ts";
import type { CommandType } from "./commands.ts";
import type { Settings } from "./settings.ts";

export interface PersonView {
  id: PersonId;
  name: string;
  seat: Seat | null;
  connected: boolean;
  computer?: true;
}

/** Wins of each team, and games that everybody won or lost together. */
export interface Score {
  red: number;
  blue: number;
  won: number;
  lost: number;
}

/** A change that everybody is told about. `number` grows by one with each. */
export interface Notice {
  number: number;
  kind: "seat" | "host";
  name: string;
  seat: Seat | null;
}

export interface RoomView {
  settings: Settings;
  customWords: number;
  people: PersonView[];
  /** The seats of the mode, and those of them that nobody holds. */
  seats: readonly Seat[];
  vacant: Seat[];
  host: PersonId | null;
  /** While the host is away, when somebody else may take over. */
  takeOverAt: number | null;
  locked: boolean;
  score: Score;
  /** Games dealt so far. */
  games: number;
  notices: Notice[];
}

/** A hidden card has no identity field. */
export interface CardView {
  word: string;
  identity?: Identity;
  missed?: Team[];
}

export type LogEntry =
  | Exclude<Fact, { type: "turn" | "end" | "clue" | "guess" }>
  | { type: "sudden" }
  | { type: "guess"; by: PersonId; card: number; result: Identity }
  | ({ type: "clue"; team: Team; word: string | null; number: ClueNumber } & Partial<Clue>);

export type ClockView = { total: number; nudge: boolean } & (
  | { endsAt: number }
  | { left: number; paused: "host" | "idle" | "challenge" | "empty" }
);

export interface GameView extends Tally {
  number: number;
  step: number;
  mode: ModeId;
  language: Language;
  starter: Team | null;
  turn: number;
  team: Team | null;
  phase: Phase;
  cards: CardView[];
  clue: { word: string | null; number: ClueNumber } | null;
  guesses: number;
  /** Null where there is no cap. */
  guessesLeft: number | null;
  log: LogEntry[];
  // The rest are present only while they apply.
  turnsLeft?: number;
  challenged?: true;
  penalty?: true;
  undo?: { by: PersonId; card: number; declined: boolean };
  clock?: ClockView;
  outcome?: Outcome;
  keys?: Key[];
}

export interface Consult {
  word: string;
  number: ClueNumber;
  judgement: Judgement;
  denied: boolean;
}

export interface YouView {
  id: PersonId;
  seat: Seat | null;
  /** The game commands that would be accepted now. */
  can: CommandType[];
  /** The cards that `guess` or `cover` would accept. */
  choices: number[];
  /** Has seen a key of the game in play, so the straight-face rule applies. */
  sworn?: true;
  /** The clue that you are asked for may be said aloud. */
  spoken?: true;
  /** A clue held back. Only the two spymasters get it. */
  consult?: Consult;
  /** The cards meant by the clue in play, for those who give that team's clues. */
  marks?: number[];
}

export interface Pointer {
  by: PersonId;
  cards: number[];
}

export interface View {
  room: RoomView;
  game: GameView | null;
  /** The key that your seat holds. */
  key: Key | null;
  /** Null on a TV. */
  you: YouView | null;
  pointers: Pointer[];
}
