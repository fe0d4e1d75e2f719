import { ROLES } from "../game/seats.ts";
import type { Seat } from "../game/types.ts";
import { isComputer } from "./people.ts";
import type { Person } from "./types.ts";

/**
 * After a change of mode, those whose seat is gone take the nearest one: first by whether it holds
 * a key, then by being empty, then by colour. A computer stays only if a seat is empty.
 */
export function reseat(people: readonly Person[], seats: readonly Seat[]): Person[] {
  const moved = people.map((person) => ({ ...person }));
  const isTaken = (seat: Seat): boolean => moved.some((person) => person.seat === seat);
  const humansFirst = moved.toSorted((a, b) => Number(isComputer(a)) - Number(isComputer(b)));
  for (const person of humansFirst) {
    if (!person.seat || seats.includes(person.seat)) continue;
    const old = ROLES[person.seat];
    const distance = (seat: Seat): number =>
      4 * Number((ROLES[seat].key === null) !== (old.key === null)) +
      2 * Number(isTaken(seat)) +
      Number(ROLES[seat].team !== old.team);
    const open = seats.filter(
      (seat) => !isTaken(seat) || !(ROLES[seat].single || isComputer(person)),
    );
    person.seat = open.sort((a, b) => distance(a) - distance(b))[0] ?? null;
  }
  return moved.filter((person) => person.seat || !isComputer(person));
}
