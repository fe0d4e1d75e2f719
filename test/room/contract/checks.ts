import assert from "node:assert/strict";
import { fold } from "../../../worker/game/fold.ts";
import { gameView } from "../../../worker/protocol/game-view.ts";
import { parseFrame } from "../../../worker/protocol/parse.ts";
import { execute } from "../../../worker/room/execute.ts";
import { roomPart } from "../../../worker/room/view.ts";
import { pick } from "../../support/seeded.ts";
import { canProgress, fieldsFor, OFFERED } from "./moves.ts";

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
    assert(key || !(you?.consult || you?.marks || you?.clock));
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

/** Tries all that a view offers on a copy of the room, so that the game does not move. */
export function checkOffers(table, client) {
  const connected = new Set(table.present.map(({ id }) => id));
  const world = {
    room: table.stored(),
    presence: { connected, hostAwaySince: null, pointers: {} },
    now: table.time,
    random: table.random,
    rates: table.rates,
  };
  for (const type of client.view.you.can) {
    const frame = JSON.stringify(client.command(type, fieldsFor(table, client, type)));
    const { code } = execute(world, client.id, parseFrame(frame, frame.length));
    assert(!code, `${type} was offered, and refused with ${code}`);
  }
}

/** Whoever is here, the view names some of them, or a computer, and each can do what it says. */
export function checkAwaited({ game, room, present }) {
  if (game.outcome || !present.length) return;
  const { to, people, seat } = game.awaited;
  const able = {
    move: canProgress,
    decide: canProgress,
    resume: ({ view }) => view.you.can.includes("resume"),
    replace: ({ id }) => id === room.host && seat,
    "take-over": () => room.takeOverAt !== null,
  }[to];
  assert(people.length, `nobody is named to ${to}`);
  for (const id of people) {
    const client = present.find((each) => each.id === id);
    const { computer } = room.people.find((each) => each.id === id);
    assert(client ? able(client) : computer && to === "move", `${id} cannot ${to}`);
  }
  for (const { id } of present.filter(canProgress))
    assert(people.includes(id), `${id} is not named`);
  for (const id of game.undo?.declined === false ? game.undo.judges : []) {
    assert(present.find((each) => each.id === id).view.you.can.includes("answer-undo"));
  }
}

/** A move does not work out the room's part again, so it must truly have changed none of it. */
export function checkRoomPart(table) {
  const connected = new Set(table.present.map(({ id }) => id));
  const fresh = JSON.stringify(roomPart(table.stored(), { connected, hostAwaySince: null }));
  assert.equal(JSON.stringify({ ...table.room, takeOverAt: null }), fresh);
}

/** Folding the stored facts afresh must give what the table was shown, move by move. */
export function checkReplay({ deal, facts }, shown) {
  for (const [length, game] of shown) {
    // These four come from the room, not from the facts.
    const { clock: _clock, undo: _undo, awaited: _awaited, seated: _seated, ...view } = game;
    const prefix = facts.slice(0, length);
    assert.deepEqual(JSON.parse(JSON.stringify(gameView(1, fold(deal, prefix), prefix))), view);
  }
}
