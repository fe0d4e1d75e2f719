/** What a viewer may know. room/view.ts builds it by naming each field that goes out. */
import type { Tally, Traits } from "../game/modes/mode.ts";
import type {
  Aside,
  Clue,
  ClueNumber,
  Faces,
  Fact,
  Identity,
  Key,
  Language,
  Manner,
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
  /** As in figures.ts. No two in a room are the same, and a computer has none. */
  figure?: number;
  manner?: Manner;
  /** Would rather not be spymaster. */
  optedOut?: true;
  /** They say that they are this absent person. */
  claim?: { person: PersonId; declined: boolean };
  /** Has no seat by choice, and is left out of a deal. */
  watches?: true;
  /** The sofa's shared screen, which is never dealt a key. */
  tablet?: true;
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
  kind: "seat" | "host" | "back";
  name: string;
  seat: Seat | null;
  /** Who was host, or held that seat, before. */
  from?: PersonId;
  /** With `back`: the name of whoever confirmed it. */
  by?: string;
}

export interface RoomView {
  name?: string;
  settings: Settings;
  /** Those of the mode that is set. */
  traits: Traits;
  /** Whether a computer can play with the cards that are set. */
  computers: boolean;
  customWords: number;
  /** Which list those are. */
  list?: { name: string; checksum: number };
  chatOff?: true;
  /** The setting `solo` is in force: one person plays on the side of a computer. */
  solo?: true;
  people: PersonView[];
  /** The seats of the mode, and those of them that nobody holds. */
  seats: readonly Seat[];
  vacant: Seat[];
  /** In play, for each person who has seen a key, the seats that guess from it. */
  barred?: Record<PersonId, Seat[]>;
  /** After a game: a rematch with `rotate` would change a spymaster. */
  rotates?: true;
  host: PersonId | null;
  /** While the host is away, when somebody else may take over. */
  takeOverAt: number | null;
  locked: boolean;
  score: Score;
  /** The wins of the teams as they now sit, since they were last shuffled. */
  series?: Pick<Score, Team>;
  /** Between games: whom a deal of seats would make spymaster. */
  next?: PersonId[];
  /** Games dealt so far. */
  games: number;
  notices: Notice[];
}

/** A hidden card has no identity field. */
export interface CardView {
  word: string;
  /** Shown small, under a word of the host's own. */
  translation?: string;
  identity?: Identity;
  missed?: Team[];
}

export type LogEntry =
  | Exclude<Fact, { type: "turn" | "end" | "clue" | "guess" }>
  | { type: "sudden" }
  | { type: "guess"; by: PersonId; card: number; result: Identity; aside?: Aside }
  | ({
      type: "clue";
      team: Team;
      word: string | null;
      number: ClueNumber;
      by?: PersonId | null;
    } & Partial<Clue>);

export type ClockView = {
  total: number;
  nudge: boolean;
} /** Until `stoppedUntil`, a question keeps the sand from running. */ & (
  | { endsAt: number; stoppedUntil?: number }
  | { left: number; paused: "host" | "idle" | "challenge" | "empty" }
);

/** Who is here and can move the game on, and how. */
export interface Awaited {
  to: "move" | "decide" | "resume" | "replace" | "take-over";
  people: PersonId[];
  /** The seat on turn, if it is empty or all who hold it are away. */
  seat?: Seat | null;
  /** Those whom the host could put in it. */
  standIns?: PersonId[];
}

export interface GameView extends Tally {
  number: number;
  step: number;
  mode: ModeId;
  traits: Traits;
  language: Language;
  faces: Faces;
  columns: number;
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
  awaited?: Awaited;
  /** `judges` are those present who may grant it. */
  undo?: { by: PersonId; card: number; declined: boolean; judges: PersonId[] };
  clock?: ClockView;
  outcome?: Outcome;
  keys?: Key[];
  /** Who sat where as it ended. */
  seated?: Pick<PersonView, "id" | "seat">[];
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
  /** Their own glass, where it has stopped for such a clue. */
  clock?: ClockView;
  /** The cards meant by the clue in play, for those who give that team's clues. */
  marks?: number[];
}

const CALLS: CommandType[] = ["clue", "guess", "cover", "answer-consult", "answer-undo", "concede"];

/** The game is waiting for this person. */
export const isCalled = (you: YouView | null): boolean =>
  CALLS.some((type) => you?.can.includes(type));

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
