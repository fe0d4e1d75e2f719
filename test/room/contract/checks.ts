import assert from "node:assert/strict";
import { fold } from "../../../worker/game/fold.ts";
import { gameView } from "../../../worker/protocol/game-view.ts";
import { pick } from "../../support/seeded.ts";
import { fieldsFor, OFFERED } from "./moves.ts";

/** Stated here rather than imported, so that a mistake in the game's own table would show. */
const HOLDS = { "red-spymaster": 0, "blue-spymaster": 0, "red-side": 0, "blue-side": 1 };
const guessesFrom = (seat) => (seat === "red-side" ? 1 : 0);

/** `keysSeen` follows a browser through every seat and name that it has had. */
export function checkSecrets(table) {
  for (const client of [table.tv, ...table.present]) {
    const { key, you, game, pointers } = client.view;
    if (game.outcome) return;
    const held = HOLDS[you?.seat];
    assert.deepEqual(key, table.keys[held] ?? null);
    if (key) client.keysSeen.add(held);
    assert(!game.keys && !game.log.some((entry) => entry.marks || entry.waiver));
    assert(key || !(you?.consult || you?.marks));
    assert(!(you?.can.includes("guess") && client.keysSeen.has(guessesFrom(you.seat))));
    for (const [card, { identity }] of game.cards.entries()) {
      assert(!identity || game.log.some((entry) => entry.card === card));
    }
    const guesses = you?.seat && !you.seat.endsWith("spymaster");
    if (!guesses && you?.sworn) continue;
    const barred = guesses ? [guessesFrom(you.seat)] : [0, 1];
    const seatOf = (id) => table.room.people.find((person) => person.id === id).seat;
    assert(!pointers.some(({ by }) => barred.includes(HOLDS[seatOf(by)])));
    assert(!client.chat.some(({ text }) => barred.some((index) => text.includes(index))));
  }
}

/** Sends any game command with any card. It must be accepted exactly when the view said so. */
export function probe(table, client) {
  const { can, choices } = client.view.you;
  const type = pick(OFFERED, table.random);
  const card = Math.floor(table.random() * 25);
  const needsCard = type === "guess" || type === "cover";
  const expected = can.includes(type) && (!needsCard || choices.includes(card));
  const rows = table.rowsWritten;
  const answer = client.send(type, { ...fieldsFor(table, client, type), card });
  assert.equal(answer === "ack", expected, `${type} was answered ${answer}`);
  assert(expected || table.rowsWritten === rows);
}

/** Folding the stored facts afresh must give what the table was shown, move by move. */
export function checkReplay({ deal, facts }, shown) {
  for (const [length, { clock: _clock, undo: _undo, ...view }] of shown) {
    const prefix = facts.slice(0, length);
    assert.deepEqual(JSON.parse(JSON.stringify(gameView(1, fold(deal, prefix), prefix))), view);
  }
}
