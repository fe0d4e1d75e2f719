/** What one finished game adds to each person's record. */
import { apply, fold } from "../game/fold.ts";
import { MODES } from "../game/modes/index.ts";
import { roleOf } from "../game/seats.ts";
import { type Fact, isCutShort, type PersonId, type Team } from "../game/types.ts";
import type { Replay } from "../protocol/messages.ts";
import type { Best, Standing } from "../protocol/standings.ts";

type Player = Replay["people"][number];

interface Clue {
  givers: PersonId[];
  found: number;
}

/** Who gave each clue, and the agents that it found. A guess that was taken back found none. */
function cluesOf({ deal, facts, people }: Replay): Clue[] {
  const clues: Clue[] = [];
  let game = fold(deal, []);
  let lastHit: Clue | undefined;
  for (const fact of facts) {
    if (fact.type === "clue") {
      // Nobody entered a spoken clue, so it belongs to the seat.
      const seated = people.filter(({ seat }) => roleOf(seat).gives === fact.team);
      clues.push({ givers: fact.by === null ? seated.map(({ id }) => id) : [fact.by], found: 0 });
    } else if (fact.type === "guess") {
      const hit = game.phase === "guess" && fact.result === MODES[deal.mode].agentOf(fact.team);
      lastHit = hit ? clues.at(-1) : undefined;
      if (lastHit) lastHit.found++;
    } else if (fact.type === "undo" && lastHit) {
      lastHit.found--;
    } else if (fact.type === "unknown" && fact.again) {
      clues.pop();
    }
    game = apply(game, fact);
  }
  return clues;
}

type Move = Fact & { type: "clue" | "guess" };

/** The seat that they ended in or, for somebody who had left theirs, their last move. */
function teamOf({ deal }: Replay, { seat }: Player, last: Move | undefined): Team | null {
  if (seat || !last) return roleOf(seat).team;
  if (last.type === "clue") return last.team;
  const roles = MODES[deal.mode].seats.map(roleOf);
  return roles.find(({ guesses }) => guesses.includes(last.team))?.team ?? null;
}

function movesOf({ facts }: Replay, id: PersonId): Move[] {
  return facts.filter(
    (fact): fact is Move => (fact.type === "clue" || fact.type === "guess") && fact.by === id,
  );
}

/** Those who ended the game in a seat, or gave a clue or guessed in it. */
export function playersOf(replay: Replay): (Player & { team: Team | null })[] {
  return replay.people.flatMap((person) => {
    const last = movesOf(replay, person.id).at(-1);
    return person.seat || last ? [{ ...person, team: teamOf(replay, person, last) }] : [];
  });
}

/** Null for a game that was cut short, which counts for nobody. */
export function recordOf(replay: Replay): { people: Standing[]; bests: Best[] } | null {
  const { deal, facts, endedAt } = replay;
  const { outcome, turnsLeft } = fold(deal, facts);
  if (!outcome || isCutShort(outcome)) return null;
  const clues = cluesOf(replay);
  const players = playersOf(replay);
  const hasSpymasters = MODES[deal.mode].seats.some((seat) => roleOf(seat).single);
  const people = players
    .filter(({ computer }) => !computer)
    .map(({ id, name, seat, team }): Standing => {
      const given = clues.filter(({ givers }) => givers.includes(id));
      const won = outcome.winner === "all" || (team !== null && outcome.winner === team);
      const led = hasSpymasters && (roleOf(seat).single || given.length > 0);
      const fatal = (move: Move): boolean => move.type === "guess" && move.result === "assassin";
      return {
        id,
        name,
        games: 1,
        wins: Number(won),
        led: Number(led),
        ledWins: Number(led && won),
        clues: given.length,
        found: given.reduce((sum, { found }) => sum + found, 0),
        assassins: movesOf(replay, id).filter(fatal).length,
      };
    });
  if (outcome.winner !== "all" || !people.length) return { people, bests: [] };
  const supply = fold(deal, facts.slice(0, 1)).turnsLeft;
  const result = supply ? { turns: supply - (turnsLeft ?? 0) + 1 } : { score: outcome.score };
  const names = players.map(({ name }) => name);
  const best = { mode: deal.mode, cards: deal.words.length, ...result, names, endedAt };
  return { people, bests: [best] };
}
