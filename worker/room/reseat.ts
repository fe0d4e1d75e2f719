import { ROLES } from "../game/seats.ts";
import type { Seat } from "../game/types.ts";
import { isComputer } from "./people.ts";
import type { Person } from "./stored.ts";

/**
 * After a change of mode, those whose seat is gone take the nearest one: first by whether it holds
 * a key, then by being empty, then by colour. A computer stays only if a seat is empty. Seats that
 * are still empty then take somebody from the fullest, so that a table that could start still can.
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
    person.placed = true;
  }
  for (const seat of seats.filter((each) => !isTaken(each))) {
    const [fullest = []] = seats
      .map((each) => moved.filter((person) => person.seat === each && !isComputer(person)))
      .sort((a, b) => b.length - a.length);
    const spare = fullest.findLast((person) => person.placed) ?? fullest.at(-1);
    if (spare && fullest.length > 1) Object.assign(spare, { seat, placed: true });
  }
  // Alone in the shared seat, they may well be the sofa's tablet, which must not be dealt a key.
  const [first, second] = moved.filter((person) => person.seat === "shared-operative");
  if (first && !second) first.placed = undefined;
  return moved.filter((person) => person.seat || !isComputer(person));
}
