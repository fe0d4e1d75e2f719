import { expect, test } from "vitest";
import { startGame } from "../support/memory-table.ts";

/** The view's `awaited`, with names for ids. At these tables a player is named after their seat. */
function awaited({ game, room }) {
  const { to, people, seat } = game.awaited;
  const names = people.map((id) => room.people.find((each) => each.id === id).name);
  return `${names.join(", ")} to ${to}${seat ? ` ${seat}` : ""}`;
}

const FALLEN = "clue, challenge, concede";
const SOFA = { mode: "shared", spoken: true };

test.each([
  [{}, "", [], "red-spymaster to move"],
  [{}, "clue", ["red-spymaster"], "red-operative to move"],
  [{}, "", ["red-spymaster"], "host to replace red-spymaster"],
  [{}, "clue", ["red-operative"], "host to replace red-operative"],
  [{}, "clue, challenge", [], "red-spymaster, blue-spymaster, host to decide"],
  [{}, "clue, challenge", ["blue-spymaster", "host"], "red-spymaster to decide"],
  [{ mode: "one-team" }, "miss", [], "red-spymaster to move"],
  [{ mode: "one-team" }, "", ["red-spymaster", "host"], "red-operative to take-over red-spymaster"],
  [{ mode: "two-keys" }, "", ["red-side"], "blue-side to move"],
  [{ mode: "two-keys" }, "clue", ["blue-side"], "host to replace blue-side"],
  [SOFA, "", ["red-spymaster"], "shared-operative to move"],
  [SOFA, FALLEN, ["blue-spymaster"], "host to replace blue-spymaster"],
])("with %j after “%s”, and %j away: %s", (settings, script, away, expected) => {
  const table = startGame(settings).play(script);
  for (const name of away) (table.at[name] ?? table.host).disconnect();
  expect(awaited(table)).toBe(expected);
});

test("nobody who has seen the key is offered as a stand-in for an operative", () => {
  const table = startGame().play("clue");
  table.guesser.disconnect();
  expect(table.game.awaited.standIns).toEqual([table.host.id, table.at["blue-operative"].id]);
});

test("skipping a free cover is a move: the offer goes, and the sofa's tablet can guess", () => {
  const table = startGame(SOFA).play(FALLEN);
  expect([table.guesser.send("skip"), table.rival.send("skip")]).not.toContain("ack");
  expect(table.guesser.view.you.can).not.toContain("guess");
  table.giver.must("skip");
  table.restart();
  for (const client of [table.tv, table.giver, table.guesser]) client.connect();
  expect(table.game.penalty).toBeUndefined();
  expect(table.giver.view.you.can).not.toContain("cover");
  expect(table.play("own").game.left.blue).toBe(7);
});

test("a notice says whose seat, or whose hosting, was taken", () => {
  const table = startGame();
  const { host, giver, guesser } = table;
  host.must("assign", { person: host.id, seat: "red-spymaster" });
  host.disconnect();
  table.wait(60_000);
  guesser.must("take-over");
  expect(table.room.notices).toMatchObject([
    { kind: "seat", name: "host", from: giver.id },
    { kind: "host", name: "red-operative", from: host.id },
  ]);
});
