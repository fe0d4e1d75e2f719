/** Who did what in a finished game, read from its view. Pure. */
import { roleOf } from "../../worker/game/seats.ts";
import {
  type ClueNumber,
  type Identity,
  isCutShort,
  type PersonId,
  rivalOf,
  type Team,
} from "../../worker/game/types.ts";
import type { GameView, LogEntry, PersonView } from "../../worker/protocol/view.ts";

/** Who made a move: a person or, on one device and for somebody who has left, just a team's role. */
export interface Actor {
  person?: PersonView;
  team: Team | null;
  leads: boolean;
}

export interface Guess {
  by: Actor;
  card: number;
  result: Identity;
  hit: boolean;
}

/** A clue and the guesses at it that stood. Sudden death is a round with no clue. */
export interface Round {
  clue: { by: Actor; word: string | null; number: ClueNumber; marks: number[] } | null;
  guesses: Guess[];
}

/** People move about after a game, so its own seating counts, where the room has kept it. */
function asSeated({ seated }: GameView, people: PersonView[]): PersonView[] {
  if (!seated) return people;
  return people.map((person) => ({
    ...person,
    seat: seated.find(({ id }) => id === person.id)?.seat ?? null,
  }));
}

export function roundsOf(game: GameView, everybody: PersonView[]): Round[] {
  const people = asSeated(game, everybody);
  const find = (id?: PersonId | null): PersonView | undefined =>
    people.find((person) => person.id === id);
  const rounds: Round[] = [];
  for (const entry of game.log) {
    const round = rounds.at(-1);
    if (entry.type === "clue") {
      const { team, word, number, marks = [] } = entry;
      // Nobody entered a spoken clue, so it belongs to whoever held the seat alone.
      const givers = people.filter(({ seat }) => roleOf(seat).gives === team);
      const person = entry.by ? find(entry.by) : givers.length === 1 ? givers[0] : undefined;
      const by = { person, team, leads: !game.traits.twoKeys };
      rounds.push({ clue: { by, word, number, marks }, guesses: [] });
    } else if (entry.type === "sudden") {
      rounds.push({ clue: null, guesses: [] });
    } else if (entry.type === "guess" && round) {
      const { card, result } = entry;
      const person = find(entry.by);
      const asked = round.clue?.by.team;
      const side = asked && game.traits.twoKeys ? rivalOf(asked) : asked;
      const by = { person, team: side ?? roleOf(person?.seat ?? null).team, leads: false };
      round.guesses.push({ by, card, result, hit: result === "agent" || result === asked });
    } else if (entry.type === "undo") {
      round?.guesses.pop();
    } else if (entry.type === "unknown" && entry.again) {
      rounds.pop();
    }
  }
  return rounds;
}

/** The card whose turning ended the game. */
export function decidingMove(game: GameView): (LogEntry & { type: "guess" | "cover" }) | null {
  const last = game.log.at(-1);
  return game.outcome && !isCutShort(game.outcome) && last && "card" in last ? last : null;
}

/** The winners or, where all lost together, everybody who played. Spymasters come first. */
export function castOf(game: GameView, people: PersonView[]): PersonView[] {
  if (isCutShort(game.outcome)) return [];
  const winner = game.outcome?.winner;
  const won = ({ seat }: PersonView): boolean =>
    !!seat && (!winner || winner === "all" || roleOf(seat).team === winner);
  const leads = ({ seat }: PersonView): number => Number(roleOf(seat).single);
  return asSeated(game, people)
    .filter(won)
    .sort((a, b) => leads(b) - leads(a));
}
