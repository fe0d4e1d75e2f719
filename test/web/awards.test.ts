import { describe, expect, test } from "vitest";
import { awardsOf } from "../../web/finale/awards.ts";
import { castOf, decidingMove } from "../../web/finale/story.ts";
import { startGame } from "../support/memory-table.ts";

/** Each person is named after their seat, so an award reads "kind, to whom, for how many". */
const awards = ({ game, room }, people = room.people) =>
  awardsOf(game, people).map(({ kind, to, count }) => {
    const role = `${to.team} ${to.leads ? "leader" : "team"}`;
    return `${kind} ${to.person?.name ?? role} ${count}`;
  });

const cast = ({ game, room }) => castOf(game, room.people).map(({ name }) => name);

describe("Classic", () => {
  const RED_WINS =
    "clue 2, own x2, stop, clue 2, own x2, bystander, clue 4, own x4, rival, clue, own, stop, clue 3, own x3";

  test("the best clue, the longest run, and something for a third person", () => {
    const table = startGame().play(RED_WINS);
    // Red found 2 and then 4 before its miss. Blue's two clues found 2 and 1.
    expect(awards(table)).toEqual([
      "best-clue red-spymaster 4",
      "longest-run red-operative 6",
      "steady-guide blue-spymaster 2",
    ]);
    expect(cast(table)).toEqual(["red-spymaster", "red-operative"]);
    expect(decidingMove(table.game)).toMatchObject({ type: "guess", result: "red" });
  });

  test("changing seats afterwards changes neither winners nor awards", () => {
    const table = startGame().play(RED_WINS);
    const before = [cast(table), awards(table)];
    table.at["red-spymaster"].must("sit", { seat: "blue-operative" });
    table.at["blue-spymaster"].must("sit", { seat: "red-spymaster" });
    table.host.must("sit", { seat: "red-operative" });
    expect([cast(table), awards(table)]).toEqual(before);
  });

  test("a guess taken back neither counts nor breaks a run", () => {
    const table = startGame().play("clue 3, own x2, bystander");
    table.at["red-operative"].must("ask-undo");
    table.at["blue-spymaster"].must("answer-undo", { allow: true });
    table.play("own, stop, clue, assassin");
    expect(awards(table)).toEqual([
      "best-clue red-spymaster 3",
      "longest-run red-operative 3",
      "leap-of-faith blue-operative 1",
    ]);
  });

  test("a clue stays its giver's when the seat changes hands in play", () => {
    const table = startGame().play("clue 3, own x3, stop");
    table.host.must("assign", { person: table.host.view.you.id, seat: "red-spymaster" });
    table.play("clue, assassin");
    expect(awards(table)[0]).toBe("best-clue red-spymaster 3");
    expect(cast(table)).toEqual(["host", "red-operative"]);
  });

  test("the assassin at the first guess still leaves two kind awards", () => {
    const table = startGame().play("clue, assassin");
    expect(awards(table)).toEqual(["icebreaker red-spymaster 0", "leap-of-faith red-operative 1"]);
    expect(cast(table)).toEqual(["blue-spymaster", "blue-operative"]);
  });

  test("finding the rival's last agent is no award", () => {
    const table = startGame().play("clue, own, stop, clue 7, own x7, stop, clue, rival");
    expect(awards(table)).toEqual([
      "best-clue blue-spymaster 7",
      "longest-run blue-operative 7",
      "first-contact red-operative 1",
    ]);
    expect(decidingMove(table.game).result).toBe("blue");
  });

  test("a mind reader found every card that was marked", () => {
    const table = startGame().play("clue 3, own x3, stop");
    const { key } = table.giver.view;
    const marks = [...key.keys()].filter((card) => key[card] === "blue").slice(0, 2);
    table.giver.must("clue", { word: "wuzzle", number: 2, marks });
    table.play("own x2, assassin");
    expect(awards(table)[2]).toBe("mind-reader blue-operative 2");
  });

  test("a game ended early has no winners, deciding card or awards", () => {
    const table = startGame().play("clue 3, own x3");
    table.host.must("end-game");
    expect([awards(table), cast(table), decidingMove(table.game)]).toEqual([[], [], null]);
  });

  test("with no people, as on one device, awards go to teams and their spymasters", () => {
    expect(awards(startGame().play(RED_WINS), [])).toEqual([
      "best-clue red leader 4",
      "longest-run red team 6",
      "steady-guide blue leader 2",
    ]);
  });

  test("people come before computers, except for the best clue", () => {
    const table = startGame().play(RED_WINS);
    const people = table.room.people.map((each) => ({
      ...each,
      computer: each.name !== "red-operative",
    }));
    expect(awards(table, people)).toEqual([
      "best-clue red-spymaster 4",
      "longest-run red-operative 6",
      "last-agent red-operative 1",
    ]);
  });
});

test("a shared operative's run goes on across teams, and a spoken clue is its seat's", () => {
  const table = startGame({ mode: "shared", spoken: true }).play("own x2, stop, own x3, assassin");
  expect(awards(table)).toEqual([
    "best-clue blue-spymaster 3",
    "longest-run shared-operative 5",
    "icebreaker red-spymaster 2",
  ]);
  expect(cast(table)).toEqual(["red-spymaster"]);
});

test("One team lost to the rival's last cover: that card decides, and both have an award", () => {
  const table = startGame({ mode: "one-team" });
  for (let turn = 0; turn < 8; turn++) table.play("clue, own, stop, cover blue");
  expect(awards(table)).toEqual([
    "longest-run red-operative 8",
    "sure-hand red-operative 8",
    "steady-guide red-spymaster 8",
  ]);
  expect(decidingMove(table.game)).toMatchObject({ type: "cover", result: "blue" });
  expect(cast(table)).toEqual(["red-spymaster", "red-operative"]);
});

test("Two keys credits each side's clues and guesses, and sudden death", () => {
  const table = startGame({ mode: "two-keys" }).play(
    "clue, agent/bystander x3, bystander/bystander",
  );
  for (let turn = 1; turn < 9; turn++) table.play("clue, bystander/bystander");
  for (const kind of ["bystander/agent", "agent/bystander"]) {
    table.at["red-side"].must("guess", { card: table.card(kind) });
  }
  expect(table.game.outcome.reason).toBe("miss");
  expect(awards(table)).toEqual([
    "best-clue red-side 3",
    "longest-run blue-side 3",
    "cool-head red-side 1",
  ]);
});
