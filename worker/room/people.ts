import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex, hexToBytes } from "@noble/hashes/utils.js";
import { MODES } from "../game/modes/index.ts";
import { type Role, roleOf } from "../game/seats.ts";
import type { PersonId, Seat, Team } from "../game/types.ts";
import { LIMITS } from "../protocol/limits.ts";
import type { Refusal } from "../protocol/refusals.ts";
import { foldCase, lengthOf, numbered, tidy } from "../protocol/text.ts";
import type { Notice } from "../protocol/view.ts";
import { firstFigure } from "./figures.ts";
import type { Presence } from "./handler.ts";
import type { Departure, Person, Room } from "./stored.ts";

const NOTICES = 6;

/** Synchronous, unlike `crypto.subtle`, so that no other message runs in the middle of a hello. */
export function hashSecret(secret: string): string {
  return bytesToHex(sha256(hexToBytes(secret)).subarray(0, 16));
}

export const isComputer = (person: Person): boolean => person.hash === null;

/** It ends as soon as a friend comes in, even to watch. */
export function isSolo({ settings, people }: Room): boolean {
  const humans = people.filter((person) => !isComputer(person)).length;
  return (
    !!settings.solo && humans === 1 && people.length > 1 && !MODES[settings.mode].traits.contest
  );
}

export function findPerson(room: Room, id: PersonId | null): Person | undefined {
  return room.people.find((person) => person.id === id);
}

export function updatePerson(room: Room, id: PersonId, change: Partial<Person>): Room {
  return {
    ...room,
    people: room.people.map((person) => (person.id === id ? { ...person, ...change } : person)),
  };
}

export function addPerson(
  room: Room,
  name: string,
  hash: string | null,
  wish?: number,
): [Room, Person] {
  const person: Person = { id: room.nextId, name, hash, seat: null, led: 0, done: [], activeAt: 0 };
  if (hash) person.figure = firstFigure(room.people, name, wish);
  return [{ ...room, nextId: room.nextId + 1, people: [...room.people, person] }, person];
}

/** Retires a person's secret. */
export function depart(room: Room, person: Person, why: Departure["why"], at: number): Room {
  const { hash, id, name } = person;
  if (!hash) return room;
  const departures = [...room.departures, { hash, id, name, why, at }];
  return { ...room, departures: departures.slice(-LIMITS.people) };
}

export function dropPerson(room: Room, id: PersonId): Room {
  return { ...room, people: room.people.filter((person) => person.id !== id) };
}

/** Whoever had the id `from` now has `to`, and their record in the standings follows. */
export function mergeRecord(room: Room, from: PersonId, to: PersonId): Room {
  return { ...room, merged: [...room.merged, { from, to }].slice(-LIMITS.people) };
}

export function humansIn(room: Room, fits: (role: Role) => boolean): Person[] {
  return room.people.filter((person) => !isComputer(person) && fits(roleOf(person.seat)));
}

export function anyoneHere(room: Room, presence: Presence, fits: (role: Role) => boolean): boolean {
  return humansIn(room, fits).some((person) => presence.connected.has(person.id));
}

/** A clue can go unwritten only from one person to another. */
export function isSpoken(room: Room, team: Team): boolean {
  return (
    room.settings.spoken &&
    humansIn(room, (role) => role.gives === team).length > 0 &&
    humansIn(room, (role) => role.guesses.includes(team)).length > 0
  );
}

export function vacantSeats(room: Room): Seat[] {
  const { seats } = MODES[room.settings.mode];
  return seats.filter((seat) => !room.people.some((person) => person.seat === seat));
}

export function announce(
  room: Room,
  kind: Notice["kind"],
  { name, seat }: Person,
  from?: PersonId,
  by?: string,
): Room {
  const number = (room.notices.at(-1)?.number ?? 0) + 1;
  return {
    ...room,
    notices: [...room.notices, { number, kind, name, seat, from, by }].slice(-NOTICES),
  };
}

export function makeHost(room: Room, person: Person): Room {
  return announce({ ...room, host: person.id }, "host", person, room.host ?? undefined);
}

/** The name as it will show. A second Ana becomes "Ana 2". */
export function chooseName(room: Room, typed: string, self?: PersonId): string | Refusal {
  const name = tidy(typed);
  if (!name) return { code: "name-needed" };
  if (lengthOf(name) > LIMITS.name) return { code: "name-too-long" };
  const taken = new Set(room.people.filter((p) => p.id !== self).map((p) => foldCase(p.name)));
  let unique = name;
  for (let n = 2; taken.has(foldCase(unique)); n++) unique = numbered(name, n);
  return unique;
}
