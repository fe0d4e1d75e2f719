import { expect, test } from "vitest";
import { startGame } from "../support/memory-table.ts";

/** A computer operative that knows no word, and says so whenever it may. */
function withPuzzledComputer() {
  const puzzled = ({ you, game }) =>
    you.can.includes("unknown") ? { type: "unknown", game: game.number, step: game.step } : null;
  const table = startGame({}, { mind: async () => puzzled });
  table.host.must("add-computer", { seat: "red-operative" });
  return table;
}

test("with no human operative, an unknown clue may be replaced once a turn", async () => {
  const table = withPuzzledComputer();
  table.guesser.must("sit", { seat: null });
  await table.play("clue").think();
  expect(table.game).toMatchObject({ team: "red", turn: 1, phase: "clue", clue: null });
  await table.play("clue").think();
  expect(table.game.phase).toBe("guess");
  expect(table.game.log.at(-1)).toMatchObject({ type: "unknown", again: false });
});

test("beside a human operative it is only a remark, and spoils no guess", async () => {
  const table = withPuzzledComputer().play("clue");
  expect(table.guesser.send("unknown")).toBe("not-your-move");
  const guess = table.guesser.command("guess", { card: table.card("own") });
  await table.think();
  expect(table.game.log.at(-1)).toMatchObject({ type: "unknown", again: false });
  expect(table.guesser.write(guess).type).toBe("ack");
});
