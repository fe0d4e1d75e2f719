import { expect, test, vi } from "vitest";
import { FINE, SUSPECT, startGame } from "../support/memory-table.ts";

/** A game with a computer in one seat. It gives any clue, and guesses the cards that it is told. */
function withComputer(seat, settings = {}, options = {}) {
  const mind = ({ you, game }) => ({
    ...(you.can.includes("clue")
      ? { type: "clue", word: FINE, number: 3 }
      : { type: "guess", card: table.card("own") }),
    game: game.number,
    step: game.step,
  });
  const table = startGame(settings, { ...options, mind: async () => mind });
  if (seat.endsWith("spymaster")) table.at[seat].must("sit", { seat: null });
  table.host.must("add-computer", { seat });
  return table;
}

async function secondsToMove(table) {
  const [from, { step }] = [table.time, table.game];
  await table.think();
  expect(table.game.step).toBeGreaterThan(step);
  return (table.time - from) / 1000;
}

test("a check shows that the host has vanished, and writes nothing", () => {
  const table = startGame();
  const { rowsWritten, host, guesser } = table;
  host.socket.pingedAt = table.time;
  table.wait(120_000);
  guesser.must("check");
  expect(table.room.people.find(({ id }) => id === host.id).connected).toBe(false);
  expect(table.rowsWritten).toBe(rowsWritten);
  expect(guesser.send("take-over")).toBe("ack");
});

test("a check restarts a computer whose move could not be saved", async () => {
  const logged = vi.spyOn(console, "error").mockImplementation(() => {});
  const table = withComputer("red-spymaster");
  vi.spyOn(table.rows, "write").mockImplementationOnce(() => {
    throw new Error("SQLITE_FULL");
  });
  await table.think();
  logged.mockRestore();
  expect([table.game.phase, await table.think()]).toEqual(["clue", false]);
  table.guesser.must("check");
  expect(await secondsToMove(table)).toBe(0);
});

test("a computer plays on in a room that has spent its budget", async () => {
  const table = withComputer("red-spymaster");
  table.rates.writesPerDay = 1;
  await table.think();
  expect(table.game.clue).toMatchObject({ word: FINE, number: 3 });
});

test("a computer spymaster leaves time to ask for a take-back, and to answer", async () => {
  expect(await secondsToMove(withComputer("blue-spymaster").play("clue, own, stop"))).toBe(1);
  expect(await secondsToMove(withComputer("blue-spymaster").play("miss"))).toBe(3);
  const table = withComputer("blue-spymaster").play("miss");
  table.at["red-operative"].must("ask-undo");
  expect(await secondsToMove(table)).toBe(8);
});

test("a computer waits for an absent teammate once a turn, and within the timer", async () => {
  const table = withComputer("red-operative");
  table.play("clue 3").guesser.disconnect();
  expect([await secondsToMove(table), await secondsToMove(table)]).toEqual([8, 1]);

  const timer = { clue: 60, guess: 6, firstClue: 0, enforce: true };
  const timed = withComputer("red-operative", { timer });
  timed.play("clue 3").guesser.disconnect();
  expect(await secondsToMove(timed)).toBe(2);
});

test("no clue that the rival denied can be given on honour once they have left", () => {
  const { giver, rival } = startGame();
  const words = [SUSPECT, "Z.Q.X."];
  for (const word of words) {
    giver.must("consult", { word, number: 1 });
    rival.must("answer-consult", { word, allow: false });
  }
  rival.disconnect();
  const give = (word) => giver.send("clue", { word, number: 1, honour: true });
  expect([...words, "X.Z.Q."].map(give)).toEqual(["clue-suspect", "clue-suspect", "ack"]);
});
