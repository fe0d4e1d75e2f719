import fc from "fast-check";
import { expect, test } from "vitest";
import { MODES } from "../../worker/game/modes/index.ts";
import { seeded } from "../support/seeded.ts";
import { Story, writeScript } from "./secrecy/story.ts";
import { twinKeys } from "./secrecy/twins.ts";

const RUNS = 50;

const timer = fc.record({
  clue: fc.constant(60),
  guess: fc.constant(30),
  firstClue: fc.constant(0),
  enforce: fc.boolean(),
});
const settings = fc.record({
  spoken: fc.boolean(),
  timer: fc.option(timer, { freq: 2 }),
  board: fc.constantFrom("5x5", "5x4"),
});

test.each([
  ["classic", "operatives, watchers and the TV", /spymaster/],
  ["shared", "the operative, watchers and the TV", /spymaster/],
  ["one-team", "operatives, watchers and the TV", /spymaster/],
  ["two-keys", "watchers and the TV", /side/],
  ["two-keys", "the red side", /blue-side/, 0],
  ["two-keys", "the blue side", /red-side/, 1],
])("%s: games that differ only in secrets send %s the same bytes", (mode, _, holders, known) => {
  let differing = 0;
  const { boards } = MODES[mode].traits;
  const sizes = new Set();
  const sameBytes = (chosen, seed, length) => {
    const room = { ...chosen, mode, board: boards.includes(chosen.board) ? chosen.board : "5x5" };
    const { script, hidden } = writeScript(room, seed, length, (seat) => holders.test(seat));
    const one = new Story(room, seed);
    for (const step of script) one.perform(step);
    const other = new Story(room, seed, twinKeys(one.stored().match, known, seeded(seed)));
    for (const { twin } of script) if (twin) other.perform(twin);

    const observers = Object.keys(one.cast).filter((who) => !hidden.has(who));
    for (const who of observers) expect(other.cast[who].frames).toEqual(one.cast[who].frames);
    expect(other.tv.frames).toEqual(one.tv.frames);
    expect(new Set([...one.replays, ...other.replays]).size).toBe(1);
    if (String(one.keys) !== String(other.keys)) differing++;
    sizes.add(one.keys[0].length);
  };
  const length = fc.integer({ min: 10, max: 120 });
  fc.assert(fc.property(settings, fc.noShrink(fc.nat()), length, sameBytes), {
    seed: 1,
    numRuns: RUNS,
  });
  // Twins that came out alike would prove nothing.
  expect(differing).toBeGreaterThan(RUNS * 0.9);
  expect(sizes.size).toBe(boards.length);
});
