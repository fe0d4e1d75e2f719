/** The host's powers over people and seats. */
import { roleOf } from "../../game/seats.ts";
import { LIMITS } from "../../protocol/limits.ts";
import { foldCase, isNumbered } from "../../protocol/text.ts";
import { computersCanPlay } from "../cards.ts";
import { dealSeats } from "../fair-deal.ts";
import { type Handlers, hostOnly, saved } from "../handler.ts";
import { seenBy } from "../match.ts";
import {
  addPerson,
  depart,
  dropPerson,
  findPerson,
  isComputer,
  makeHost,
  mergeRecord,
  updatePerson,
} from "../people.ts";
import { addSeen, seatPerson } from "../seating.ts";
import type { Room } from "../stored.ts";
import { hostBetweenGames } from "./games.ts";

/** Code names that read the same in every language. A room has seats for four computers. */
const COMPUTER_NAMES = ["Morse", "Enigma", "Sigma", "Nova", "Zeta", "Omega"];

function computerName({ people }: Room): string {
  const isFree = (name: string): boolean =>
    people.every((each) => foldCase(each.name) !== foldCase(name));
  let number = 1;
  while (!isFree(`Bot ${number}`)) number++;
  return COMPUTER_NAMES.find(isFree) ?? `Bot ${number}`;
}

export const hostingHandlers: Handlers<
  | "assign"
  | "deal-seats"
  | "add-computer"
  | "set-manner"
  | "remove"
  | "hand-seat"
  | "lock"
  | "allow-chat"
  | "make-host"
  | "take-over"
> = {
  assign: {
    guard: hostOnly,
    run({ room, me }, command) {
      const person = findPerson(room, command.person);
      if (!person) return { code: "unknown-person" };
      return saved(seatPerson(room, person, command.seat, person.id === me.id));
    },
  },

  "deal-seats": {
    guard: hostBetweenGames,
    run: ({ room, presence, random }) => ({ room: dealSeats(room, presence, random) }),
  },

  "add-computer": {
    guard: hostOnly,
    run({ room, presence }, { seat, manner }) {
      if (!computersCanPlay(room.settings)) return { code: "computers-need-deck" };
      if (room.people.length >= LIMITS.people) return { code: "room-full" };
      const holders = room.people.filter((person) => person.seat === seat);
      // A spymaster who is away can be replaced.
      const present = holders.some(({ id }) => presence.connected.has(id));
      if (holders.some(isComputer) || (roleOf(seat).single && present)) {
        return { code: "seat-taken" };
      }
      const [added, person] = addPerson(room, computerName(room), null);
      return saved(seatPerson(updatePerson(added, person.id, { manner }), person, seat));
    },
  },

  "set-manner": {
    guard: hostOnly,
    run({ room }, command) {
      const person = findPerson(room, command.person);
      if (!person || !isComputer(person)) return { code: "unknown-person" };
      return { room: updatePerson(room, person.id, { manner: command.manner }) };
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
      const { name, figure } = isNumbered(to.name, from.name) ? from : to;
      const heir = { ...to, name, figure };
      const renamed = updatePerson(dropPerson(merged, from.id), to.id, heir);
      const recorded = heir.name === from.name ? mergeRecord(renamed, from.id, to.id) : renamed;
      return saved(seatPerson(recorded, heir, from.seat));
    },
  },

  lock: {
    guard: hostOnly,
    run: ({ room }, { locked }) => ({ room: { ...room, locked } }),
  },

  "allow-chat": {
    guard: hostOnly,
    run: ({ room }, { allowed }) => ({ room: { ...room, chatOff: !allowed } }),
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
