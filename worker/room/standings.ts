/**
 * Standings cost no row and no time in play. A ledger of earlier games rides in the row that each
 * deal writes anyway, and the replays that it has not yet counted are added as it is read.
 */
import type { PersonId } from "../game/types.ts";
import { LIMITS } from "../protocol/limits.ts";
import type { Replay } from "../protocol/messages.ts";
import {
  type Best,
  COUNTS,
  type Period,
  type Standing,
  type Standings,
} from "../protocol/standings.ts";
import { recordOf } from "./game-record.ts";
import type { Shelf, World } from "./handler.ts";
import { liveGame } from "./match.ts";
import { findPerson } from "./people.ts";
import type { Ledger, Room } from "./stored.ts";

/** One row for each id, with whoever played last at the end. */
function sum(rows: Standing[]): Standing[] {
  const sums = new Map<PersonId, Standing>();
  for (const row of rows) {
    const total = { ...sums.get(row.id), ...row };
    for (const count of COUNTS) total[count] += sums.get(row.id)?.[count] ?? 0;
    sums.delete(row.id);
    sums.set(row.id, total);
  }
  return [...sums.values()].slice(-LIMITS.standings);
}

/** A record stands until it is beaten. */
function bestOf(bests: Best[]): Best[] {
  const merit = ({ score = 0, turns = 0 }: Best): number => score - turns;
  return bests
    .toSorted((a, b) => merit(b) - merit(a))
    .filter(
      (best, at, all) =>
        at === all.findIndex(({ mode, cards }) => mode === best.mode && cards === best.cards),
    );
}

function addGame(ledger: Ledger, replay: Replay): Ledger {
  const record = recordOf(replay);
  if (!record) return ledger;
  const { endedAt } = replay;
  const add = (period: Period | null): Period => ({
    ...period,
    from: period?.from ?? endedAt,
    to: endedAt,
    games: (period?.games ?? 0) + 1,
    people: sum([...(period?.people ?? []), ...record.people]),
    bests: bestOf([...(period?.bests ?? []), ...record.bests]),
  });
  const sameNight = ledger.night && endedAt - ledger.night.to < LIMITS.nightGapMs;
  return { ...ledger, night: add(sameNight ? ledger.night : null), all: add(ledger.all) };
}

/** The id that somebody who once had this one has now. */
const currentId = ({ merged }: Room, id: PersonId): PersonId =>
  merged.reduce((now, { from, to }) => (now === from ? to : now), id);

function withCurrentIds(room: Room, replay: Replay): Replay {
  const facts = replay.facts.map((fact) =>
    "by" in fact && fact.by !== null ? { ...fact, by: currentId(room, fact.by) } : fact,
  );
  const people = replay.people
    .map((person) => ({ ...person, id: currentId(room, person.id) }))
    .sort((a, b) => Number(!a.seat) - Number(!b.seat))
    .filter(({ id }, at, all) => at === all.findIndex((other) => other.id === id));
  return { ...replay, facts, people };
}

/** The ledger with every finished game in it. Whoever saves it empties `room.merged`. */
export function ledgerOf(room: Room, shelf: Shelf): Ledger {
  const saved = shelf.ledger() ?? { through: 0, season: 1, night: null, all: null };
  const ledger = shelf
    .replays(saved.through)
    .reduceRight((sofar, replay) => addGame(sofar, withCurrentIds(room, replay)), saved);
  const current = (row: Standing): Standing => {
    const id = currentId(room, row.id);
    return { ...row, id, name: findPerson(room, id)?.name ?? row.name };
  };
  const [night = null, all = null] = [ledger.night, ledger.all].map(
    (period) => period && { ...period, people: sum(period.people.map(current)) },
  );
  return { ...ledger, through: room.games - (liveGame(room) ? 1 : 0), night, all };
}

function periodView(period: Period | null): Period | null {
  if (!period) return null;
  const { from, to, games } = period;
  const people = period.people
    .map(({ id, name, games, wins, led, ledWins, clues, found, assassins }) => {
      return { id, name, games, wins, led, ledWins, clues, found, assassins };
    })
    .sort((a, b) => b.wins - a.wins || a.games - b.games || a.id - b.id);
  const bests = period.bests.map(({ mode, cards, score, turns, names, endedAt }) => {
    return { mode, cards, score, turns, names, endedAt };
  });
  return { from, to, games, people, bests };
}

/** Only finished games count, so nothing here tells of the one in play. */
export function standingsOf({ room, shelf, now }: World): Standings {
  const { season, night, all } = ledgerOf(room, shelf);
  return { now, season, night: periodView(night), all: periodView(all) };
}
