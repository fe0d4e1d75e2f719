import type { Room } from "../room/types.ts";

const tallies = new WeakMap<object, string>();

function encodeTally(tally: Record<number, number>): string {
  const text = tallies.get(tally) ?? JSON.stringify(tally);
  tallies.set(tally, text);
  return text;
}

const withFields = (object: object, fields: string): string =>
  `${JSON.stringify(object).slice(0, -1)},${fields}}`;

/**
 * The room's JSON, but for the order of its keys. At the first object with numbers for keys, V8
 * abandons its fast serialiser and starts again with the slow one. A room has two such tallies,
 * which no move changes, so they are serialised apart.
 */
export function encodeRoom(room: Room): string {
  const { budget, match } = room;
  const budgetText = withFields({ ...budget, by: undefined }, `"by":${encodeTally(budget.by)}`);
  const matchText =
    match && withFields({ ...match, seen: undefined }, `"seen":${encodeTally(match.seen)}`);
  return withFields(
    { ...room, budget: undefined, match: undefined },
    `"budget":${budgetText},"match":${matchText}`,
  );
}
