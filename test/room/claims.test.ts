import { expect, test } from "vitest";
import { LIMITS } from "../../worker/protocol/limits.ts";
import { startGame } from "../support/memory-table.ts";

/** Somebody loses their browser's storage, comes in anew and says who they are. */
function comeBack(table, lost) {
  lost.disconnect();
  const fresh = table.join("Again");
  fresh.must("claim", { person: lost.id });
  const answer = (allow = true) => ({ person: fresh.id, as: lost.id, allow });
  return [fresh, answer];
}
const claimsIn = (table) => table.room.people.flatMap(({ claim }) => claim ?? []);

test("a spymaster gets their name, seat and key back, but only once the host confirms", () => {
  const table = startGame();
  const { giver, host } = table;
  const [fresh, answer] = comeBack(table, giver);
  expect(fresh.view.key).toBeNull();
  expect(claimsIn(table)).toEqual([{ person: giver.id, declined: false }]);
  for (const other of [fresh, table.guesser])
    expect(other.send("answer-claim", answer())).toBe("not-host");
  table.hibernate();
  host.must("answer-claim", answer());
  expect(fresh.view).toMatchObject({ key: giver.view.key, you: giver.view.you });
  expect(table.room.people.map(({ name }) => name)).not.toContain("Again");
  expect(table.room.notices.at(-1)).toMatchObject({ kind: "back", name: "red-spymaster" });
  table.hibernate();
  fresh.must("clue", { word: "wuzzle", number: 1 });
  expect(giver.connect().closed.code).toBe("moved");
  giver.connect({ again: true, name: "Other" });
  expect(giver.send("sit", { seat: "red-operative" })).toBe("seen-key");
});

test("the two records become one, with the games played under the new name", () => {
  const table = startGame({ mode: "one-team" }).play("clue, assassin");
  const lost = table.guesser;
  const [fresh, answer] = comeBack(table, lost);
  table.host.must("assign", { person: lost.id, seat: null });
  fresh.must("sit", { seat: "red-operative" });
  table.at["red-operative"] = fresh;
  table.host.must("start");
  table.play("clue, assassin").host.must("start");
  table.play("clue 2, own").host.must("answer-claim", answer());
  table.play("assassin");
  for (const after of [() => {}, () => table.host.must("start")]) {
    after();
    expect(table.server.standings().all.people).toMatchObject([
      { name: "red-spymaster", games: 3 },
      { name: "red-operative", games: 3, assassins: 3 },
    ]);
  }
});

test("a browser that has seen the key cannot become a guesser", () => {
  const table = startGame();
  const { giver, guesser, host } = table;
  const [fresh, answer] = comeBack(table, guesser);
  expect(giver.send("claim", { person: guesser.id })).toBe("straight-face");
  host.must("assign", { person: fresh.id, seat: "red-spymaster" });
  host.must("assign", { person: fresh.id, seat: null });
  expect(host.send("answer-claim", answer())).toBe("seen-key");
  giver.send("leave");
  expect(giver.connect({ again: true }).send("claim", { person: guesser.id })).toBe(
    "straight-face",
  );
});

test("a person who has seen the key cannot go on guessing from a new browser", () => {
  const table = startGame();
  const { giver, guesser, host } = table;
  host.must("assign", { person: giver.id, seat: null });
  giver.disconnect();
  expect(guesser.send("claim", { person: giver.id })).toBe("seen-key");
  const [fresh, answer] = comeBack(table, giver);
  host.must("answer-claim", answer());
  expect(fresh.send("sit", { seat: "red-operative" })).toBe("seen-key");
});

test("a guesser who becomes the spymaster takes the mark to the devices that they used before", () => {
  const table = startGame();
  const { giver, guesser, host } = table;
  const token = "a".repeat(32);
  guesser.must("transfer", { token });
  const phone = table.join("", { transfer: token });
  giver.disconnect();
  phone.must("claim", { person: giver.id });
  host.must("answer-claim", { person: phone.id, as: giver.id, allow: true });
  guesser.connect({ again: true, name: "Other" });
  expect(guesser.send("sit", { seat: "red-operative" })).toBe("seen-key");
});

test("a claim can be declined, withdrawn or changed, and fails if its owner is back", () => {
  const table = startGame();
  const { giver, guesser, host } = table;
  const [fresh, answer] = comeBack(table, guesser);
  host.must("answer-claim", answer(false));
  expect(claimsIn(table)).toEqual([{ person: guesser.id, declined: true }]);
  expect(host.send("answer-claim", answer())).toBe("unknown-person");
  fresh.must("claim", { person: null });
  expect(claimsIn(table)).toEqual([]);
  expect(fresh.send("claim", { person: giver.id })).toBe("person-present");
  giver.disconnect();
  fresh.must("claim", { person: giver.id });
  expect(host.send("answer-claim", answer())).toBe("unknown-person");
  giver.connect();
  expect(claimsIn(table)).toEqual([]);
  expect(host.send("answer-claim", { ...answer(), as: giver.id })).toBe("person-present");
});

test("an earlier player vouches for an absent host, no sooner than they could take over", () => {
  const table = startGame();
  const [fresh, answer] = comeBack(table, table.host);
  expect(table.guesser.send("answer-claim", answer())).toBe("host-present");
  table.wait(LIMITS.takeOverMs);
  for (const other of [fresh, table.join("Later")])
    expect(other.send("answer-claim", answer())).toBe("not-host");
  table.guesser.must("answer-claim", answer());
  expect(fresh.view).toMatchObject({ you: { id: 1 }, room: { host: 1, takeOverAt: null } });
  expect(table.room.notices.at(-1)).toMatchObject({ name: "host", by: "red-operative" });
});

test("with nobody to vouch, the host takes over and then needs no answer", () => {
  const table = startGame();
  const [fresh] = comeBack(table, table.host);
  table.wait(LIMITS.takeOverMs);
  fresh.must("take-over");
  fresh.must("claim", { person: 1 });
  expect(fresh.view).toMatchObject({ you: { id: 1 }, room: { host: 1 } });
});
