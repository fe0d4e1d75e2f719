import { describe, expect, test } from "vitest";
import { LIMITS, RATES } from "../../worker/protocol/limits.ts";
import { MemoryRoom } from "../support/memory-room.ts";
import { SUSPECT, startGame, Table } from "../support/memory-table.ts";

const ENFORCED = { timer: { clue: 90, guess: 90, firstClue: 30, enforce: true } };

/** Repeats a command until it is refused. */
function exhaust(table, client, type, fields) {
  for (let count = 0; count < 5000; count++) {
    table.wait(100);
    const answer = client.send(type, fields);
    if (answer !== "ack") return [count, answer];
  }
}

test("twelve people on one address play 100 games in a day, with chat and a timer", () => {
  const table = new Table(ENFORCED, { rates: RATES });
  const others = Array.from({ length: 7 }, (_, index) => table.join(`Guest ${index}`));
  const everybody = [table.host, ...Object.values(table.at), ...others];
  table.time = Date.UTC(2030, 0, 2);
  for (let game = 0; game < 100; game++) {
    table.host.must("deal-seats");
    for (const person of everybody) table.at[person.view.you.seat] = person;
    for (const person of everybody.filter((each) => /operative/.test(each.view.you.seat))) {
      person.must("sit", { seat: person.view.you.seat });
    }
    table.host.must("start");
    table.giver.must("consult", { word: SUSPECT, number: 1 });
    table.rival.must("answer-consult", { word: SUSPECT, allow: false });
    table.play("clue, bystander").at[`${table.game.starter}-operative`].must("ask-undo");
    table.giver.must("answer-undo", { allow: true });
    table.play("own, stop, wait 91");
    for (let line = 0; !table.game.outcome; line += 3) {
      table.play("wait 20, clue 1, wait 20, own");
      if (!table.game.outcome) table.play("stop");
      for (const offset of [0, 1, 2]) everybody[(line + offset) % 12].must("chat", { text: "ja" });
    }
    const reloader = everybody[game % 12];
    reloader.disconnect();
    reloader.connect();
  }
  expect(table.time).toBeLessThan(Date.UTC(2030, 0, 3));
  expect(table.room.score.red + table.room.score.blue).toBe(100);
  expect(table.join("Late").closed).toBeNull();
  expect(table.stored().budget.spent).toBeLessThan(RATES.writesPerDay * 0.7);
});

describe("past a budget", () => {
  test("a guest who fidgets, or talks without end, runs out alone", () => {
    const table = startGame({}, { rates: RATES });
    const guest = table.join("Fidget", { address: "192.0.2.2" });
    const rename = exhaust(table, guest, "rename", { name: "Me" });
    expect(rename).toEqual([RATES.lobbyWritesPerPerson, "budget"]);
    expect(exhaust(table, guest, "chat", { text: "again" })).toEqual([
      RATES.chatPerPerson,
      "budget",
    ]);
    table.guesser.must("chat", { text: "my turn" });
    table.guesser.must("rename", { name: "Eva" });
    expect(guest.send("leave")).toBe("left");
  });

  test.each([
    ["an address's", { lobbyWritesPerAddress: 60 }],
    ["the guests' half", { writesPerDay: 120 }],
  ])("%s, whatever a game needs still works, and so does leaving", (_, rates) => {
    const table = startGame(ENFORCED, { rates });
    const guest = table.join("Fidget");
    expect(exhaust(table, guest, "sit", { seat: null })[1]).toBe("budget");
    expect(table.guesser.send("rename", { name: "Eva" })).toBe("budget");
    table.giver.must("consult", { word: SUSPECT, number: 1 });
    table.rival.must("answer-consult", { word: SUSPECT, allow: true });
    table.play("own").guesser.must("ask-undo");
    table.guesser.must("transfer", { token: "a".repeat(32) });
    expect(table.guesser.send("leave")).toBe("left");
    guest.must("sit", { seat: "red-operative" });
    table.host.disconnect();
    table.wait(LIMITS.takeOverMs);
    guest.must("take-over");
    guest.must("guess", { card: table.card("assassin") });
    table.giver.must("start");
  });

  test("the room's, the game is finished and the next waits for tomorrow", () => {
    const table = startGame(ENFORCED, { rates: { writesPerDay: 40 } });
    exhaust(table, table.host, "lock", { locked: false });
    table.play("wait 121, clue 8, own x8");
    expect(table.game.outcome).toEqual({ winner: "blue", reason: "agents" });
    expect(table.host.send("start")).toBe("budget");
    table.wait(86_400_000);
    table.host.must("start");
  });

  test("new names spend their address's share, and no other", () => {
    const table = new Table({}, { rates: { lobbyWritesPerAddress: 30, lobbyWritesPerPerson: 7 } });
    const join = () => table.join("Again", { address: "192.0.2.2" });
    const before = table.rowsWritten;
    let guest = join();
    for (; !guest.closed; guest = join()) exhaust(table, guest, "sit", { seat: null });
    expect([guest.closed.code, table.rowsWritten - before]).toEqual(["budget", 30]);
    table.join("Friend", { address: "192.0.2.3" }).must("sit", { seat: "red-operative" });
  });

  test.each([{}, ENFORCED])(
    "somebody alone who keeps reconnecting stops at a share",
    (settings) => {
      const table = startGame(settings, { rates: { lobbyWritesPerAddress: 20 } });
      for (const each of [table.host, table.tv, ...Object.values(table.at)]) each.disconnect();
      const before = table.rowsWritten;
      for (let count = 0; count < 100; count++) {
        table.wait(100);
        (settings.timer ? table.giver : table.host).connect().disconnect();
      }
      expect(table.rowsWritten - before).toBeLessThanOrEqual(20);
    },
  );
});

test("in a full room, the longest-absent person with no seat in play makes way", () => {
  const table = startGame();
  const guests = Array.from({ length: LIMITS.people - 5 }, (_, index) => {
    table.wait(1000);
    return table.join(`Guest ${index}`);
  });
  expect(table.join("Late").closed.code).toBe("room-full");
  table.wait(1000);
  guests[0].must("rename", { name: "Lately here" });
  const away = [table.host, table.giver, table.guesser, ...guests.slice(0, 3)];
  for (const each of away) each.disconnect();
  expect(table.join("Late").closed).toBeNull();
  const stillIn = away.map(({ id }) => table.room.people.some((person) => person.id === id));
  expect(stillIn).toEqual([true, true, true, true, false, true]);
});

test("the host's absence counts while the room is empty, and through a reload", () => {
  const room = new MemoryRoom();
  const [host, guest] = [room.join("Host"), room.join("Guest")];
  host.disconnect();
  const takeOverAt = room.time + LIMITS.takeOverMs;
  room.wait(10_000);
  guest.disconnect();
  room.hibernate();
  room.wait(20_000);
  expect(guest.connect().view.room.takeOverAt).toBe(takeOverAt);
  guest.disconnect();
  room.wait(36_000);
  room.join("Newcomer").must("take-over");
});

test.each([
  ["away", false],
  ["here", true],
])("when the host leaves a locked room and the rest are %s, locked is %s", (_, locked) => {
  const room = new MemoryRoom();
  const [host, guest] = [room.join("Host"), room.join("Guest")];
  host.must("lock", { locked: true });
  if (!locked) guest.disconnect();
  host.send("leave");
  expect(host.connect({ name: "Host", again: true }).closed?.code).toBe(
    locked ? "room-locked" : undefined,
  );
});
