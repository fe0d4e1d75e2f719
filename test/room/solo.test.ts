import { expect, test } from "vitest";
import { MemoryRoom } from "../support/memory-room.ts";

/** A computer operative that turns over these cards, one a clue. */
function aloneAsSpymaster(settings) {
  const guesses = [];
  const mind =
    async () =>
    ({ game }) => ({ type: "guess", game: game.number, step: game.step, card: guesses.shift() });
  const room = new MemoryRoom({ mode: "one-team", ...settings }, { mind });
  const ana = room.join("Ana");
  ana.must("sit", { seat: "red-spymaster" });
  ana.must("add-computer", { seat: "red-operative" });
  ana.must("start");
  async function miss() {
    const { key, game } = ana.view;
    guesses.push(key.findIndex((each, card) => each === "bystander" && !game.cards[card].identity));
    ana.must("clue", { word: "wuzzle", number: 1 });
    await room.think();
  }
  return { room, ana, miss };
}

test("alone, the rival's card is covered with the move that ends the turn", async () => {
  const { ana, miss } = aloneAsSpymaster({ solo: true });
  await miss();
  expect(ana.view.room.solo).toBe(true);
  expect(ana.view.game).toMatchObject({ phase: "clue", left: { red: 9, blue: 7 } });
  expect(ana.view.game.log.at(-1)).toMatchObject({ type: "cover", by: null, result: "blue" });
});

test("a friend who comes in makes it an ordinary game", async () => {
  const { room, ana, miss } = aloneAsSpymaster({ solo: true });
  room.join("Bruno");
  await miss();
  expect([ana.view.room.solo, ana.view.game.phase]).toEqual([undefined, "cover"]);
});

test("without the setting, a lone spymaster still chooses the card", async () => {
  const { ana, miss } = aloneAsSpymaster({});
  await miss();
  expect([ana.view.room.solo, ana.view.game.phase]).toEqual([undefined, "cover"]);
});
