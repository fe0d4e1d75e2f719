import { MODES, modeOf } from "../game/modes/index.ts";
import { ROLES, roleOf } from "../game/seats.ts";
import { shuffle } from "../game/shuffle.ts";
import type { PersonId, Random, Seat } from "../game/types.ts";
import type { Refusal } from "../protocol/refusals.ts";
import { liveGame, seenBy } from "./match.ts";
import { announce, isComputer, updatePerson } from "./people.ts";
import type { Person, Presence, Room } from "./types.ts";

export function keyBit(seat: Seat | null): number {
  const { key } = roleOf(seat);
  return key === null ? 0 : 1 << key;
}

export function addSeen(room: Room, id: PersonId, keys: number): Room {
  const match = liveGame(room)?.match;
  if (!match || !keys) return room;
  const seen = { ...match.seen, [id]: (match.seen[id] ?? 0) | keys };
  return { ...room, match: { ...match, seen } };
}

/** Nobody guesses from a key that they have seen. */
export function wouldPeek(room: Room, id: PersonId, seat: Seat | null): boolean {
  const live = liveGame(room);
  if (!live) return false;
  const seen = seenBy(room, id);
  return roleOf(seat).guesses.some((team) => seen & (1 << modeOf(live.game).keyOf(team)));
}

/** The one way into a seat. Whoever held a single seat is left watching. */
export function seatPerson(room: Room, person: Person, seat: Seat | null): Room | Refusal {
  if (seat && !MODES[room.settings.mode].seats.includes(seat)) return { code: "no-such-seat" };
  if (wouldPeek(room, person.id, seat)) return { code: "seen-key" };
  if (person.seat === seat) return room;
  const people = room.people
    .map((each) => {
      if (each.id === person.id) return { ...each, seat };
      return each.seat === seat && roleOf(seat).single ? { ...each, seat: null } : each;
    })
    .filter((each) => each.seat || !isComputer(each));
  const seated = addSeen({ ...room, people }, person.id, keyBit(seat));
  return liveGame(room) ? announce(seated, "seat", { ...person, seat }) : seated;
}

/** On a sofa this seat is a tablet that everybody can see, so it must never be dealt a key. */
const isTablet = (room: Room, person: Person): boolean =>
  room.settings.spoken && person.seat === "shared-operative";

/** Deals those present into balanced teams. Computers, and the sofa's tablet, stay put. */
export function dealSeats(room: Room, presence: Presence, random: Random): Room {
  const stays = (person: Person): boolean => isComputer(person) || isTablet(room, person);
  const people = room.people.map((person) => (stays(person) ? person : { ...person, seat: null }));
  const count = (seat: Seat): number => people.filter((person) => person.seat === seat).length;
  const present = people.filter((person) => !person.seat && presence.connected.has(person.id));
  for (const person of shuffle(present, random)) {
    const open = shuffle(MODES[room.settings.mode].seats, random).filter(
      (seat) => !ROLES[seat].single || !count(seat),
    );
    // Spymasters first, then whichever seat has the fewest people.
    const need = (seat: Seat): number => (ROLES[seat].single ? -1 : count(seat));
    person.seat = open.sort((a, b) => need(a) - need(b))[0] ?? null;
  }
  return { ...room, people };
}

/** Each spymaster swaps with the operative of theirs who has waited longest for the job. */
export function rotateSpymasters(room: Room, presence: Presence): Room {
  const rank = (person: Person): number => (isComputer(person) ? room.games + 1 : person.led);
  const spymasters = room.people.filter((person) => roleOf(person.seat).single);
  // With a shared operative only one of the two can swap, so they take turns.
  spymasters.sort((a, b) => a.led - b.led);
  const free = room.people.filter(
    (each) => isComputer(each) || (presence.connected.has(each.id) && !isTablet(room, each)),
  );
  let rotated = room;
  for (const spymaster of spymasters) {
    const team = roleOf(spymaster.seat).gives;
    const [next] = free
      .filter((person) => team && roleOf(person.seat).guesses.includes(team))
      .sort((a, b) => rank(a) - rank(b));
    if (!next) continue;
    free.splice(free.indexOf(next), 1);
    rotated = updatePerson(rotated, next.id, { seat: spymaster.seat, led: room.games + 1 });
    rotated = updatePerson(rotated, spymaster.id, {
      seat: next.seat,
      led: Math.max(spymaster.led, room.games),
    });
  }
  return rotated;
}
