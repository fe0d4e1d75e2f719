import type {
  Board,
  BoardId,
  Deal,
  Fact,
  Game,
  Identity,
  KeyIndex,
  Outcome,
  Random,
  Seat,
  Team,
} from "../types.ts";

/** The counts that everybody may see. */
export interface Tally {
  left: { red: number; blue: number } | { agent: number };
  /** In Two keys, the sides whose key has no agents left. */
  done?: Team[];
}

/** What sets a mode apart. Views state these, so that nobody has to infer them. */
export interface Traits {
  /** Two spymasters compete, so they can be asked about clues and can challenge them. */
  contest: boolean;
  /** A clue's number caps the guesses. */
  capped: boolean;
  /** The game has a fixed supply of turns, and an admittedly invalid clue costs one. */
  countsTurns: boolean;
  /** Each side holds a key of its own, and guesses from the other's. */
  twoKeys: boolean;
  /** The rival has no players: the spymaster covers one of its agents after each turn. */
  absentRival: boolean;
  /** The boards that it can be played on. */
  boards: readonly BoardId[];
}

export interface Mode {
  /** In the order in which they are filled. A game needs somebody in each. */
  seats: readonly Seat[];
  traits: Traits;
  deal(random: Random, board: Board): Pick<Deal, "keys" | "starter">;
  /** The key that judges guesses at this team's clues. */
  keyOf(team: Team): KeyIndex;
  /** What this team's clues point to. */
  agentOf(team: Team): Identity;
  /** Whether a guess with this result takes the card out of play. `game` is before the guess. */
  covers(game: Game, card: number, result: Identity): boolean;
  /** The ending, if the card just revealed on `team`'s behalf brings one. */
  outcome(game: Game, team: Team, result: Identity): Outcome | null;
  nextTurn(game: Game): Fact & { type: "turn" };
  tally(game: Game): Tally;
}
