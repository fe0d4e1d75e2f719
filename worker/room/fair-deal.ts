/** Dealing seats fairly: the key goes to those who have had it least, and teams vary. */
import { MODES } from "../game/modes/index.ts";
import { ROLES, roleOf } from "../game/seats.ts";
import { shuffle } from "../game/shuffle.ts";
import { type Random, type Seat, TEAMS } from "../game/types.ts";
import type { Presence } from "./handler.ts";
import { isComputer, updatePerson } from "./people.ts";
import { isTablet } from "./seating.ts";
import type { Person, Room } from "./stored.ts";

/** The games whose teams are remembered, and the deals among which the freshest is chosen. */
const REMEMBERED = 6;
const TRIES = 24;

const leads = (person: Person): boolean => roleOf(person.seat).single;
const keysHad = (person: Person): number => person.keysHad ?? 0;
const sideOf = (person: Person): string => roleOf(person.seat).team?.[0] ?? "-";

/** Computers, the sofa's tablet and those who chose to watch stay put in a deal. */
const staysPut = (room: Room, person: Person): boolean =>
  isComputer(person) || isTablet(room, person) || !!person.watches;

const dealtIn = (room: Room, { connected }: Presence): Person[] =>
  room.people.filter((person) => !staysPut(room, person) && connected.has(person.id));

/** Lots that stay the same from one game to the next deal, so that the lobby can tell them. */
function lotOf({ games }: Room, { id }: Person): number {
  const mixed = Math.imul(id * 40_503 + games, 0x9e3779b1);
  return Math.imul(mixed ^ (mixed >>> 15), 0x85ebca6b) >>> 8;
}

/** Whoever opted out gets the key only if nobody else can. Before any game, `people` is in order. */
function chooseSpymasters(room: Room, people: Person[]): Person[] {
  const wanted = MODES[room.settings.mode].seats.filter(
    (seat) =>
      ROLES[seat].single && !room.people.some((each) => each.seat === seat && staysPut(room, each)),
  ).length;
  const chosen: Person[] = [];
  while (chosen.length < wanted) {
    // Were the last two always to sit out together, four players would never meet as teammates.
    const rests = !(chosen.length && people.length === 4);
    const justLed = ({ led }: Person): number => Number(rests && led > 0 && led >= room.games);
    const [next] = people
      .filter((person) => !chosen.includes(person))
      .sort(
        (a, b) =>
          Number(!!a.optedOut) - Number(!!b.optedOut) ||
          keysHad(a) - keysHad(b) ||
          Number(a.led > 0) - Number(b.led > 0) ||
          justLed(a) - justLed(b) ||
          (room.games && lotOf(room, a) - lotOf(room, b)),
      );
    if (!next) break;
    chosen.push(next);
  }
  return chosen;
}

/** Who the next deal makes spymaster. Until a game has been dealt, that is left to chance. */
export function nextSpymasters(room: Room, presence: Presence): Person[] {
  return room.games ? chooseSpymasters(room, dealtIn(room, presence)) : [];
}

function seatAtRandom(room: Room, order: Person[], random: Random): Person[] {
  const { seats } = MODES[room.settings.mode];
  const fixed = room.people.filter((person) => staysPut(room, person));
  const counts = new Map(seats.map((s) => [s, fixed.filter(({ seat }) => seat === s).length]));
  const dealt = new Map<Person, Seat | undefined>();
  const count = (seat: Seat): number => counts.get(seat) ?? 0;
  // Spymasters first, then whichever seat has the fewest people.
  const need = (seat: Seat): number => (ROLES[seat].single ? -1 : count(seat));
  for (const person of order) {
    const [seat] = shuffle(seats, random)
      .filter((each) => !ROLES[each].single || !count(each))
      .sort((a, b) => need(a) - need(b));
    dealt.set(person, seat);
    if (seat) counts.set(seat, count(seat) + 1);
  }
  return room.people.map((person) =>
    fixed.includes(person) ? person : { ...person, seat: dealt.get(person) ?? null, placed: true },
  );
}

/** How often these teammates have been teammates lately. A game outweighs all before it. */
function sameness(people: Person[]): number {
  let total = 0;
  const pairs = new Map<string, number>();
  for (const person of people) {
    for (const [ago, side] of [...(person.sides ?? "")].entries()) {
      if (side === "-" || sideOf(person) === "-") continue;
      const group = `${ago}${side}${sideOf(person)}`;
      total += (pairs.get(group) ?? 0) / 2 ** ago;
      pairs.set(group, (pairs.get(group) ?? 0) + 1);
    }
  }
  return total;
}

/** Deals those present into balanced teams. */
export function dealSeats(room: Room, presence: Presence, random: Random): Room {
  const present = shuffle(dealtIn(room, presence), random);
  const spymasters = chooseSpymasters(room, present);
  const others = present.filter((person) => !spymasters.includes(person));
  const people = Array.from({ length: TRIES }, () =>
    seatAtRandom(room, [...spymasters, ...shuffle(others, random)], random),
  ).reduce((best, each) => (sameness(each) < sameness(best) ? each : best));
  return { ...room, people };
}

/** Each spymaster swaps with the operative of theirs who has had the key least. */
export function rotateSpymasters(room: Room, presence: Presence): Room {
  const byTurn = (a: Person, b: Person): number =>
    Number(isComputer(a)) - Number(isComputer(b)) || keysHad(a) - keysHad(b) || a.led - b.led;
  // With a shared operative only one of the two can swap: the one who has had it most.
  const spymasters = room.people
    .filter(leads)
    .sort((a, b) => Number(!!b.optedOut) - Number(!!a.optedOut) || byTurn(b, a));
  const free = room.people.filter(
    (each) =>
      isComputer(each) ||
      (presence.connected.has(each.id) && !isTablet(room, each) && !each.optedOut),
  );
  let rotated = room;
  for (const spymaster of spymasters) {
    const team = roleOf(spymaster.seat).gives;
    const [next] = free
      .filter((person) => team && roleOf(person.seat).guesses.includes(team))
      .sort(byTurn);
    if (!next) continue;
    free.splice(free.indexOf(next), 1);
    rotated = updatePerson(rotated, next.id, { seat: spymaster.seat });
    rotated = updatePerson(rotated, spymaster.id, { seat: next.seat, placed: true });
  }
  return rotated;
}

/** Both colours keep somebody from the latest game, and nobody has crossed over. */
export function hasSameTeams({ people }: Room): boolean {
  const moves = people.map((person) => `${person.sides?.[0]}${sideOf(person)}`);
  const stayed = TEAMS.every(([side]) => moves.includes(`${side}${side}`));
  return stayed && !moves.includes("rb") && !moves.includes("br");
}

/**
 * Notes who plays what in the game just dealt. Keys are counted from the player who has had fewest,
 * so that a newcomer, or somebody back after a month, is owed one turn and not twenty.
 */
export function noteDeal(room: Room): Room {
  const count = (person: Person): number => keysHad(person) + Number(leads(person));
  const willing = room.people.filter(
    (each) => each.seat && !staysPut(room, each) && !each.optedOut,
  );
  const fewest = willing.length ? Math.min(...willing.map(count)) : 0;
  const people = room.people.map((person) => ({
    ...person,
    keysHad: Math.max(0, count(person) - fewest) || undefined,
    led: leads(person) ? room.games : person.led,
    sides:
      `${sideOf(person)}${person.sides ?? ""}`.slice(0, REMEMBERED).replace(/-+$/, "") || undefined,
  }));
  const series = (hasSameTeams(room) && room.series) || { red: 0, blue: 0 };
  return { ...room, people, series };
}
