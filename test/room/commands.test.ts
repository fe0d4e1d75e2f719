import { expect, test } from "vitest";
import { FINE, startGame, Table } from "../support/memory-table.ts";

test.each([
  ["clue", "", "giver", () => ({ word: FINE, number: 1 })],
  ["guess", "clue 3", "guesser", (table) => ({ card: table.card("own") })],
  ["stop", "clue, own", "guesser", () => ({})],
  ["chat", "", "guesser", () => ({ text: "hola" })],
  ["deal-seats", "clue, assassin", "host", () => ({})],
  ["start", "clue, assassin", "host", () => ({})],
])(
  "a repeated %s is answered again and changes nothing, even after a restart",
  (type, script, who, fields) => {
    const table = startGame().play(script);
    const sender = table[who];
    const command = sender.command(type, fields(table));
    sender.write(command);
    table.restart();
    sender.connect();
    const rows = table.rowsWritten;
    expect(sender.write(command)).toEqual({ type: "ack", id: command.id });
    expect(table.rowsWritten).toBe(rows);
  },
);

test.each([
  ["stop", "clue 3, own", { team: "blue", turn: 2 }],
  ["guess", "clue 3", { guesses: 1 }],
  ["start", "clue, assassin", { number: 2 }],
])("when two people send %s together, the second is stale", (type, script, expected) => {
  const table = startGame({ mode: "shared" });
  const mate = table.join("Eva");
  mate.must("sit", { seat: "shared-operative" });
  table.play(script);
  const late = mate.command(type, { card: table.card("bystander") });
  table.guesser.must(type, { card: table.card("own") });
  expect(mate.write(late).code).toBe("stale");
  expect(table.game).toMatchObject(expected);
});

test("two people may use the same id", () => {
  const table = startGame();
  table.giver.must("clue", { id: "1", word: FINE, number: 1 });
  table.guesser.must("guess", { id: "1", card: table.card("own") });
  expect(table.game.guesses).toBe(1);
});

test("joining, sitting, talking, pointing and nudging spoil no guess", () => {
  const table = startGame().play("clue");
  const guess = table.guesser.command("guess", { card: table.card("own") });
  const eva = table.join("Eva");
  eva.must("sit", { seat: "red-operative" });
  for (const type of ["chat", "point", "nudge"]) eva.must(type, { text: "hola", cards: [1] });
  expect(table.guesser.write(guess).type).toBe("ack");
});

test("a command for the game before is stale at the same step of the next", () => {
  const table = startGame();
  const late = table.host.command("end-game");
  table.host.must("end-game");
  table.host.must("start");
  expect(table.host.write(late).code).toBe("stale");
});

test.each(["start", "lobby", "deal-seats", "settings"])("%s cannot wipe a live board", (type) => {
  expect(startGame().host.send(type, { settings: {} })).toBe("in-play");
});

test("a TV has no part to play", () => {
  const { tv } = startGame();
  expect(tv.view).toMatchObject({ you: null, key: null });
  expect(tv.send("chat", { text: "hola" })).toBe("hello-first");
});

test("settings, seats and the game outlast a restart", () => {
  const table = new Table();
  const timer = { clue: 90, guess: 60, firstClue: 0, enforce: false };
  table.host.must("settings", { settings: { language: "en", timer, rules: { rhymes: true } } });
  table.host.must("start");
  const everybody = [table.host, table.tv, ...Object.values(table.at)];
  table.play("miss, clue 2, own");
  const before = everybody.map((each) => each.view);
  table.restart();
  for (const each of everybody) each.view = null;
  for (const each of everybody) each.connect();
  expect(everybody.map((each) => each.view)).toEqual(before);
  expect(table.room.settings).toMatchObject({ timer, rules: { rhymes: true, expert: true } });
});
