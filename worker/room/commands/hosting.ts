/** The host's powers over people and seats. */
import { roleOf } from "../../game/seats.ts";
import { LIMITS } from "../../protocol/limits.ts";
import { isRefusal, type Refusal } from "../../protocol/refusals.ts";
import { type Change, type Handlers, hostOnly } from "../handler.ts";
import { seenBy } from "../match.ts";
import { addPerson, depart, dropPerson, findPerson, isComputer, makeHost } from "../people.ts";
import { addSeen, dealSeats, seatPerson } from "../seating.ts";
import type { Room } from "../types.ts";
import { hostBetweenGames } from "./games.ts";

const saved = (room: Room | Refusal): Change | Refusal => (isRefusal(room) ? room : { room });

/** "Bot" reads the same in both languages. */
function computerName(room: Room): string {
  let number = 1;
  while (room.people.some((person) => person.name === `Bot ${number}`)) number++;
  return `Bot ${number}`;
}

export const hostingHandlers: Handlers<
  | "assign"
  | "deal-seats"
  | "add-computer"
  | "remove"
  | "hand-seat"
  | "lock"
  | "make-host"
  | "take-over"
> = {
  assign: {
    guard: hostOnly,
    run({ room }, command) {
      const person = findPerson(room, command.person);
      return person ? saved(seatPerson(room, person, command.seat)) : { code: "unknown-person" };
    },
  },

  "deal-seats": {
    guard: hostBetweenGames,
    run: ({ room, presence, random }) => ({ room: dealSeats(room, presence, random) }),
  },

  "add-computer": {
    guard: hostOnly,
    run({ room }, { seat }) {
      if (room.settings.words !== "deck") return { code: "computers-need-deck" };
      if (room.people.length >= LIMITS.people) return { code: "room-full" };
      const holders = room.people.filter((person) => person.seat === seat);
      if (roleOf(seat).single ? holders.length : holders.some(isComputer)) {
        return { code: "seat-taken" };
      }
      return saved(seatPerson(...addPerson(room, computerName(room), null), seat));
    },
  },

  remove: {
    guard: hostOnly,
    run({ room, me, now }, command) {
      const person = findPerson(room, command.person);
      if (!person || person.id === me.id) return { code: "unknown-person" };
      return { room: dropPerson(depart(room, person, "removed", now), person.id) };
    },
  },

  // For somebody who came back in another browser, and so under another id.
  "hand-seat": {
    guard: hostOnly,
    run({ room, presence, now }, command) {
      const from = findPerson(room, command.from);
      const to = findPerson(room, command.to);
      if (!from || !to || from === to || isComputer(from) || isComputer(to)) {
        return { code: "unknown-person" };
      }
      if (presence.connected.has(from.id)) return { code: "person-present" };
      const merged = addSeen(depart(room, from, "moved", now), to.id, seenBy(room, from.id));
      return saved(seatPerson(dropPerson(merged, from.id), to, from.seat));
    },
  },

  lock: {
    guard: hostOnly,
    run: ({ room }, { locked }) => ({ room: { ...room, locked } }),
  },

  "make-host": {
    guard: hostOnly,
    run({ room, presence }, command) {
      const person = findPerson(room, command.person);
      if (!person || isComputer(person)) return { code: "unknown-person" };
      if (!presence.connected.has(person.id)) return { code: "person-away" };
      return { room: makeHost(room, person) };
    },
  },

  "take-over": {
    run({ room, presence, me, now }) {
      if (presence.hostAwaySince === null) return { code: "host-present" };
      const retryAt = presence.hostAwaySince + LIMITS.takeOverMs;
      return now < retryAt ? { code: "host-present", retryAt } : { room: makeHost(room, me) };
    },
  },
};
