import { describe, expect, test } from "vitest";
import { FINE, startGame } from "../support/memory-table.ts";

const BLUE_NEXT = { team: "blue", phase: "clue", turn: 2, clue: null };
const won = (winner, reason) => ({ phase: "over", outcome: { winner, reason } });

describe.each(["classic", "shared"])("%s", (mode) => {
  test.each([
    ["the starter has the ninth agent", "", { team: "red", left: { red: 9, blue: 8 } }],
    ["a clue allows its number plus one", "clue 2", { phase: "guess", guessesLeft: 3 }],
    ["an own agent lets the team go on", "clue 2, own", { guessesLeft: 2, left: { red: 8 } }],
    ["the extra guess is there", "clue 2, own x2", { team: "red", guessesLeft: 1 }],
    ["the extra guess is the last", "clue 2, own x3", BLUE_NEXT],
    ["0 lifts the maximum", "clue 0, own x8", { team: "red", guessesLeft: null }],
    ["unlimited lifts the maximum", "clue unlimited, own x8", { team: "red", guessesLeft: null }],
    ["a team may stop after one guess", "clue 3, own, stop", BLUE_NEXT],
    ["a bystander ends the turn", "clue 3, bystander", { ...BLUE_NEXT, left: { red: 9, blue: 8 } }],
    ["a rival agent counts for the rival", "clue 3, rival", { ...BLUE_NEXT, left: { blue: 7 } }],
    ["turns alternate", "miss x2", { team: "red", turn: 3 }],
    ["the assassin loses for red", "clue, assassin", won("blue", "assassin")],
    ["the assassin loses for blue", "miss, clue, assassin", won("red", "assassin")],
    ["nine agents win for the starter", "clue 9, own x9", won("red", "agents")],
    ["eight win for the other team", "miss, clue 8, own x8", won("blue", "agents")],
    ["the extra guess can win", "clue 8, own x9", won("red", "agents")],
    [
      "covering the rival's last agent wins it for the rival",
      "clue 9, own x8, stop, clue, rival",
      won("red", "agents"),
    ],
  ])("%s", (_, script, expected) => {
    expect(startGame({ mode }).play(script).game).toMatchObject(expected);
  });

  const clue = { word: FINE, number: 1 };
  test.each([
    ["stopping before a guess", "clue 2", "guesser", "stop", {}, "guess-first"],
    ["stopping at once after a 0", "clue 0", "guesser", "stop", {}, "guess-first"],
    ["stopping at once after unlimited", "clue unlimited", "guesser", "stop", {}, "guess-first"],
    ["a guess before the clue", "", "guesser", "guess", { card: 0 }, "not-your-move"],
    ["a spymaster's guess", "clue", "giver", "guess", { card: 0 }, "not-your-move"],
    ["a watcher's guess", "clue", "host", "guess", { card: 0 }, "not-your-move"],
    ["a spymaster's stop", "clue, own", "giver", "stop", {}, "not-your-move"],
    ["a clue out of turn", "", "rival", "clue", clue, "not-your-move"],
    ["an operative's clue", "", "guesser", "clue", clue, "not-your-move"],
    ["a second clue", "clue", "giver", "clue", clue, "not-your-move"],
    ["a cover with no penalty", "", "giver", "cover", { card: 0 }, "not-your-move"],
    ["an admission", "clue", "giver", "admit", {}, "not-your-move"],
    ["a guess after the end", "clue, assassin", "guesser", "guess", { card: 0 }, "no-game"],
  ])("refuses %s", (_, script, who, type, fields, code) => {
    const table = startGame({ mode }).play(script);
    const rows = table.rowsWritten;
    expect(table[who].send(type, fields)).toBe(code);
    expect(table.rowsWritten).toBe(rows);
  });

  test("a covered card cannot be guessed again", () => {
    const table = startGame({ mode }).play("clue 2");
    const card = table.card("own");
    table.guesser.must("guess", { card });
    expect(table.guesser.send("guess", { card })).toBe("bad-card");
  });

  test("both spymasters hold the key, and everybody sees it at the end", () => {
    const table = startGame({ mode });
    const { keys } = table.stored().match.deal;
    expect([table.giver.view.key, table.rival.view.key]).toEqual([keys[0], keys[0]]);
    expect([table.guesser.view.key, table.host.view.key]).toEqual([null, null]);
    expect(table.game.keys).toBeUndefined();
    expect(table.play("clue, assassin").game.keys).toEqual(keys);
  });
});

test("in Classic only the operatives on turn guess", () => {
  const table = startGame().play("clue");
  expect(table.at["blue-operative"].send("guess", { card: 0 })).toBe("not-your-move");
});
