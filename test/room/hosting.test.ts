import { describe, expect, test } from "vitest";
import { secretOf } from "../support/memory-room.ts";
import { startGame, Table } from "../support/memory-table.ts";

test.each([
  "assign",
  "deal-seats",
  "add-computer",
  "remove",
  "hand-seat",
  "lock",
  "make-host",
  "settings",
  "words",
  "end-game",
  "lobby",
])("%s is for the host alone", (type) => {
  const people = { person: 1, from: 1, to: 2, seat: "red-operative" };
  const fields = { ...people, locked: true, settings: {}, words: [], use: "mixed" };
  expect(startGame().guesser.send(type, fields)).toBe("not-host");
});

describe("taking over", () => {
  test("is possible 60 s after the host left, even if the room slept, and is announced", () => {
    const table = new Table().play("wait 600");
    const guest = table.guesser;
    expect(guest.send("take-over")).toBe("host-present");
    table.hibernate();
    table.host.disconnect();
    expect(table.room.takeOverAt).toBe(table.time + 60_000);
    table.hibernate();
    table.wait(59_999);
    expect(guest.send("take-over")).toBe("host-present");
    table.wait(1);
    guest.must("take-over");
    expect(table.room).toMatchObject({ host: guest.id, notices: [{ kind: "host" }] });
    expect(table.giver.send("take-over")).toBe("host-present");
  });

  test("starts its count again when the host looks in", () => {
    const table = new Table();
    table.host.disconnect();
    table.play("wait 59").host.connect().disconnect();
    expect(table.play("wait 59").guesser.send("take-over")).toBe("host-present");
  });

  test("stays possible once guests have used up their share of the day's writes", () => {
    const table = new Table({}, { rates: { writesPerDay: 40 } });
    while (table.guesser.send("rename", { name: "Eva" }) === "ack");
    table.host.disconnect();
    table.play("wait 60").guesser.must("take-over");
    expect(table.guesser.send("start")).toBe("ack");
  });
});

test("hosting can be handed to somebody present, and passes on when the host leaves", () => {
  const { host, giver, rival, tv } = new Table();
  giver.disconnect();
  expect(host.send("make-host", { person: giver.id })).toBe("person-away");
  host.must("make-host", { person: rival.id });
  rival.send("leave");
  expect(tv.view.room.host).toBe(host.id);
});

test("a locked room keeps out strangers only", () => {
  const table = new Table();
  table.host.must("lock", { locked: true });
  expect(table.join("Eva").closed.code).toBe("room-locked");
  expect(table.join("", { secret: table.giver.secret }).id).toBe(table.giver.id);
  table.host.must("lock", { locked: false });
  expect(table.join("Eva").closed).toBeNull();
});

test("somebody removed is told, and stays out for ten minutes", () => {
  const table = startGame();
  const { giver, host } = table;
  expect(host.send("remove", { person: host.id })).toBe("unknown-person");
  host.must("remove", { person: giver.id });
  expect([giver.online, giver.closed.code]).toEqual([false, "removed"]);
  table.play("wait 599");
  expect(giver.connect({ name: "Eva", again: true }).closed.code).toBe("removed");
  table.play("wait 1");
  expect(giver.connect({ name: "Eva", again: true }).view.you).toMatchObject({ seat: null });
});

test("the host hands a seat to its owner in another browser, and the old one is retired", () => {
  const table = startGame();
  const { giver, host } = table;
  const back = table.join("red-spymaster");
  const seats = { from: giver.id, to: back.id };
  expect(host.send("hand-seat", seats)).toBe("person-present");
  giver.disconnect();
  host.must("hand-seat", seats);
  expect(back.view.key).toEqual(table.rival.view.key);
  expect(giver.connect().closed.code).toBe("moved");
});

describe("moving to another device", () => {
  const transfer = secretOf(0xabcdef);

  test("keeps the seat, tells the old device and works once", () => {
    const table = startGame();
    table.giver.must("transfer", { token: transfer });
    table.play("wait 120").hibernate();
    const phone = table.join("", { transfer });
    expect(phone.view).toMatchObject({ key: table.giver.view.key, you: { id: table.giver.id } });
    expect(table.giver.closed.code).toBe("moved");
    expect(table.join("", { transfer }).closed.code).toBe("transfer-expired");
    expect(phone.connect({ transfer }).closed).toBeNull();
    expect([...table.slots.values(), ...table.tv.frames].join()).not.toContain(transfer);
  });

  test("gives way to a newer link", () => {
    const table = startGame();
    const newer = secretOf(0xfedcba);
    for (const token of [transfer, newer]) table.giver.must("transfer", { token });
    expect(table.join("", { transfer }).closed.code).toBe("transfer-expired");
    expect(table.join("", { transfer: newer }).view.you.id).toBe(table.giver.id);
  });

  test("works for two minutes", () => {
    const table = startGame();
    table.giver.must("transfer", { token: transfer });
    expect(table.play("wait 121").join("", { transfer }).closed.code).toBe("transfer-expired");
    expect(table.giver.online).toBe(true);
  });

  test("is no way to guess from a key that the browser has seen", () => {
    const table = startGame();
    table.guesser.must("transfer", { token: transfer });
    const { secret } = table.giver;
    expect(table.join("", { secret, transfer }).closed.code).toBe("seen-key");
  });
});
