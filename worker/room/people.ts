import { MODES } from "../game/modes/index.ts";
import { type Role, roleOf } from "../game/seats.ts";
import type { PersonId, Seat, Team } from "../game/types.ts";
import { LIMITS } from "../protocol/limits.ts";
import type { Refusal } from "../protocol/refusals.ts";
import { foldCase, lengthOf, tidy } from "../protocol/text.ts";
import type { Notice } from "../protocol/view.ts";
import type { Departure, Person, Presence, Room } from "./types.ts";

const NOTICES = 6;

export const isComputer = (person: Person): boolean => person.hash === null;

export function findPerson(room: Room, id: PersonId | null): Person | undefined {
  return room.people.find((person) => person.id === id);
}

export function updatePerson(room: Room, id: PersonId, change: Partial<Person>): Room {
  return {
    ...room,
    people: room.people.map((person) => (person.id === id ? { ...person, ...change } : person)),
  };
}

export function addPerson(room: Room, name: string, hash: string | null): [Room, Person] {
  const person: Person = { id: room.nextId, name, hash, seat: null, led: 0, done: [] };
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

export function announce(room: Room, kind: Notice["kind"], { name, seat }: Person): Room {
  const number = (room.notices.at(-1)?.number ?? 0) + 1;
  return { ...room, notices: [...room.notices, { number, kind, name, seat }].slice(-NOTICES) };
}

export function makeHost(room: Room, person: Person): Room {
  return announce({ ...room, host: person.id }, "host", person);
}

/** The name as it will show. A second Ana becomes "Ana 2". */
export function chooseName(room: Room, typed: string, self?: PersonId): string | Refusal {
  const name = tidy(typed);
  if (!name) return { code: "name-needed" };
  if (lengthOf(name) > LIMITS.name) return { code: "name-too-long" };
  const taken = new Set(room.people.filter((p) => p.id !== self).map((p) => foldCase(p.name)));
  let unique = name;
  for (let n = 2; taken.has(foldCase(unique)); n++) {
    const stem = [...name].slice(0, LIMITS.name - ` ${n}`.length).join("");
    unique = `${tidy(stem)} ${n}`;
  }
  return unique;
}
