import { expect, test } from "vitest";
import { MODES } from "../../worker/game/modes/index.ts";
import { BOARDS } from "../../worker/game/types.ts";
import { seeded } from "../support/seeded.ts";

const deals = (mode) =>
  Array.from({ length: 500 }, (_, seed) => MODES[mode].deal(seeded(seed), BOARDS["5x5"]));

function counts(items) {
  const tally = {};
  for (const item of items) tally[item] = (tally[item] ?? 0) + 1;
  return tally;
}

test.each(["classic", "shared", "one-team"])("%s deals 9, 8, 7 and 1", (mode) => {
  for (const { starter, keys } of deals(mode)) {
    const other = starter === "red" ? "blue" : "red";
    expect(keys.map(counts)).toEqual([{ [starter]: 9, [other]: 8, bystander: 7, assassin: 1 }]);
  }
});

test.each([
  ["classic", ["blue", "red"]],
  ["shared", ["blue", "red"]],
  ["one-team", ["red"]],
  ["two-keys", [null]],
])("who may start in %s", (mode, starters) => {
  expect([...new Set(deals(mode).map((deal) => deal.starter))].sort()).toEqual(starters);
});

test("the assassin can lie anywhere", () => {
  expect(new Set(deals("classic").map(({ keys }) => keys[0].indexOf("assassin"))).size).toBe(25);
});

test("the two keys overlap as the table says", () => {
  for (const { keys } of deals("two-keys")) {
    expect(counts(keys[0].map((identity, card) => `${identity}/${keys[1][card]}`))).toEqual({
      "agent/agent": 3,
      "agent/bystander": 5,
      "agent/assassin": 1,
      "bystander/agent": 5,
      "bystander/bystander": 7,
      "bystander/assassin": 1,
      "assassin/agent": 1,
      "assassin/bystander": 1,
      "assassin/assassin": 1,
    });
  }
});
