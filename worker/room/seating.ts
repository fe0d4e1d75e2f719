import { MODES, modeOf } from "../game/modes/index.ts";
import { roleOf } from "../game/seats.ts";
import type { PersonId, Seat } from "../game/types.ts";
import type { Refusal } from "../protocol/refusals.ts";
import { liveGame, seenBy } from "./match.ts";
import { announce, isComputer, updatePerson } from "./people.ts";
import type { Person, Room } from "./stored.ts";

export function keyBit(seat: Seat | null): number {
  const { key } = roleOf(seat);
  return key === null ? 0 : 1 << key;
}

export function addSeen(room: Room, id: PersonId, keys: number): Room {
  const match = liveGame(room)?.match;
  if (!match || !keys) return room;
  const others = match.seen.filter((each) => each.id !== id);
  const seen = [...others, { id, keys: seenBy(room, id) | keys }];
  return { ...room, match: { ...match, seen } };
}

/** Nobody guesses from a key that they have seen. */
export function wouldPeek(room: Room, id: PersonId, seat: Seat | null): boolean {
  const live = liveGame(room);
  if (!live) return false;
  const seen = seenBy(room, id);
  return roleOf(seat).guesses.some((team) => seen & (1 << modeOf(live.game).keyOf(team)));
}

/**
 * The one way into a seat. Whoever held a single seat is left watching. Only those who have no
 * seat `byChoice` are left out of the next deal.
 */
export function seatPerson(
  room: Room,
  person: Person,
  seat: Seat | null,
  byChoice = false,
): Room | Refusal {
  if (seat && !MODES[room.settings.mode].seats.includes(seat)) return { code: "no-such-seat" };
  if (wouldPeek(room, person.id, seat)) return { code: "seen-key" };
  const watches = seat ? undefined : byChoice || person.watches;
  const chosen = { seat, watches, placed: undefined };
  if (person.seat === seat) {
    const settled = person.watches === chosen.watches && !person.placed;
    return settled ? room : updatePerson(room, person.id, chosen);
  }
  const people = room.people
    .map((each) => {
      if (each.id === person.id) return { ...each, ...chosen };
      return each.seat === seat && roleOf(seat).single ? { ...each, seat: null } : each;
    })
    .filter((each) => each.seat || !isComputer(each));
  const seated = addSeen({ ...room, people }, person.id, keyBit(seat));
  const displaced = room.people.find((each) => each.seat === seat && roleOf(seat).single);
  return liveGame(room) ? announce(seated, "seat", { ...person, seat }, displaced?.id) : seated;
}

/**
 * On a sofa, whoever chose the shared seat is the tablet that everybody can see, which must never
 * be dealt a key. Those whom the room put beside it are on phones of their own.
 */
export const isTablet = (room: Room, person: Person): boolean =>
  room.settings.spoken && person.seat === "shared-operative" && !person.placed;
