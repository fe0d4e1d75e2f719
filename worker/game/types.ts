/** `agents` are the starting team's. The other has one fewer, and there is one assassin. */
export const BOARDS = {
  "5x5": { columns: 5, cards: 25, agents: 9 },
  "5x4": { columns: 5, cards: 20, agents: 8 },
};
export type BoardId = keyof typeof BOARDS;
export type Board = (typeof BOARDS)[BoardId];

/** The cards of the largest board. */
export const BOARD_SIZE = BOARDS["5x5"].cards;

/** What the cards show. A deal's `words` name pictures where that is what they show. */
export type Faces = "words" | "pictures";

/** The language of the words: the name of a folder in worker/content. */
export type Language = string;
export type ModeId = "classic" | "one-team" | "shared" | "two-keys";

/** In Two keys, a team is a side, and a turn belongs to the side that gives the clue. */
export type Team = "red" | "blue";
export const TEAMS: readonly Team[] = ["red", "blue"];
export const rivalOf = (team: Team): Team => (team === "red" ? "blue" : "red");

/** `agent` is the teamless agent of Two keys. */
export type Identity = Team | "agent" | "bystander" | "assassin";
export type Key = Identity[];
export type KeyIndex = 0 | 1;

export type Seat = `${Team}-${"spymaster" | "operative" | "side"}` | "shared-operative";
export type PersonId = number;

/** A number in [0, 1). */
export type Random = () => number;

export interface Deal {
  mode: ModeId;
  language: Language;
  faces: Faces;
  columns: number;
  words: string[];
  /** One for each word, blank where it has none. */
  translations?: string[];
  keys: Key[];
  /** Null where either side may begin. */
  starter: Team | null;
}

/** Null is a spoken clue whose number was not entered. */
export type ClueNumber = number | "unlimited" | null;

/** How much a computer player risks. */
export const MANNERS = ["bold", "careful"] as const;
export type Manner = (typeof MANNERS)[number];
export const DEFAULT_MANNER: Manner = "bold";

/** What a computer player says with a move. docs/protocol.md has the meaning of each. */
export const SAYINGS = [
  "unknown",
  "no-link",
  "nothing",
  "earlier",
  "long-shot",
  "done",
  "unsure",
  "torn",
  "pass",
  "gaps",
  "stumped",
] as const;

export interface Aside {
  says?: (typeof SAYINGS)[number];
  /** What it took the clue for, where that is in doubt. */
  readAs?: string;
  /** The cards that it was torn between, or could not clue. Private until the game ends. */
  cards?: number[];
}

export interface Clue {
  /** Null for a spoken clue. */
  word: string | null;
  number: ClueNumber;
  /** The cards that the giver meant. Private until the game ends. */
  marks: number[];
  /** How a suspect clue got through. Private too: it hints at a word on the board. */
  waiver?: "rival" | "honour";
  aside?: Aside;
}

/** `cover` is the absent rival's turn in One team; `sudden` is sudden death in Two keys. */
export type Phase = "clue" | "guess" | "cover" | "sudden" | "over";

export interface Outcome {
  /** `all` is a shared win; null is a shared loss or a game cut short. */
  winner: Team | "all" | null;
  reason: "agents" | "assassin" | "rival-agents" | "miss" | "ended" | "too-long";
  score?: number;
}

/** Such a game has no result, and counts for nobody. */
export const isCutShort = (outcome?: Outcome | null): boolean =>
  outcome?.reason === "ended" || outcome?.reason === "too-long";

/**
 * What happened, with its consequences spelt out, so that replaying needs no rules.
 * `by` is null when nobody in particular did it.
 */
export type Fact =
  | { type: "turn"; team: Team | null; phase: Phase; turnsLeft?: number; penalty?: true }
  | ({ type: "clue"; team: Team; by: PersonId | null; limit: number | null } & Clue)
  | {
      type: "guess";
      team: Team;
      by: PersonId;
      card: number;
      result: Identity;
      covers: boolean;
      aside?: Aside;
    }
  | { type: "cover"; team: Team; by: PersonId | null; card: number; result: Identity }
  | { type: "stop"; by: PersonId; aside?: Aside }
  | { type: "skip"; by: PersonId }
  | { type: "timeout" }
  | { type: "challenge"; by: PersonId }
  | { type: "ruling"; by: PersonId; upheld: boolean }
  | { type: "admission"; by: PersonId; turnsLeft: number }
  | { type: "undo"; by: PersonId }
  | { type: "unknown"; by: PersonId; again: boolean; aside?: Aside }
  | { type: "end"; outcome: Outcome };

export interface Card {
  /** Set once the card is covered. */
  identity: Identity | null;
  /** In Two keys, the sides whose key has shown this card to be a bystander. */
  missed: Team[];
}

/** A deal with its facts folded in. */
export interface Game {
  deal: Deal;
  /** Grows with each move. A command for another step is stale. */
  step: number;
  turn: number;
  team: Team | null;
  phase: Phase;
  turnsLeft: number | null;
  cards: Card[];
  clue: (Clue & { limit: number | null }) | null;
  guesses: number;
  /** A clue is challenged, or admitted to be invalid, once at most. */
  challenge: "none" | "open" | "settled";
  /** The spymaster on turn may cover one of their own agents before giving a clue. */
  penalty: boolean;
  /** A computer operative has said that it does not know this clue. */
  unknown: boolean;
  /** This turn's first clue was replaced for that reason. */
  reclued: boolean;
  /** The game before its latest guess, until another move follows. */
  beforeGuess: { game: Game; team: Team } | null;
  undoneTurn: number;
  outcome: Outcome | null;
}
