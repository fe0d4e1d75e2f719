import { expect, test } from "vitest";
import { FINE, startGame } from "../support/memory-table.ts";

const play = (script) => startGame({ mode: "one-team" }).play(script);
const rounds = (count, script) => `${script}, cover rival, `.repeat(count);

test.each([
  ["the team starts with nine", "", { team: "red", left: { red: 9, blue: 8 } }],
  ["the rival's turn follows a bystander", "miss", { phase: "cover" }],
  ["the rival's turn follows a stop", "clue, own, stop", { phase: "cover" }],
  ["the rival's turn follows the extra guess", "clue 1, own x2", { phase: "cover" }],
  ["a guessed rival agent does not spare the cover", "clue, rival", { phase: "cover" }],
  ["one cover, then a clue", "miss, cover rival", { phase: "clue", turn: 2, left: { blue: 7 } }],
])("%s", (_, script, expected) => {
  expect(play(script).game).toMatchObject(expected);
});

const win = (score) => ({ winner: "all", reason: "agents", score });
const loss = (reason) => ({ winner: null, reason });

test.each([
  ["a win in one turn scores 8", "clue 9, own x9", win(8)],
  ["each cover costs a point", `${rounds(3, "miss")}clue 9, own x9`, win(5)],
  ["so does each rival agent guessed", `${rounds(1, "clue, rival")}clue 9, own x9`, win(6)],
  ["the narrowest win scores 1", `${rounds(7, "miss")}clue 9, own x9`, win(1)],
  ["the assassin loses", "clue, assassin", loss("assassin")],
  ["the eighth cover loses", rounds(8, "clue, own, stop"), loss("rival-agents")],
  ["guessing the last rival agent loses", `${rounds(7, "miss")}clue, rival`, loss("rival-agents")],
])("%s", (_, script, outcome) => {
  const table = play(script);
  expect(table.game.outcome).toEqual(outcome);
  expect(table.room.score).toMatchObject(
    outcome.winner ? { won: 1, lost: 0 } : { won: 0, lost: 1 },
  );
});

test("the spymaster must cover a rival agent before anything else happens", () => {
  const table = play("miss");
  const { giver, guesser } = table;
  for (const kind of ["own", "bystander", "assassin"]) {
    expect(giver.send("cover", { card: table.card(kind) })).toBe("bad-card");
  }
  expect(giver.send("clue", { word: FINE, number: 1 })).toBe("not-your-move");
  expect(guesser.send("cover", { card: table.card("rival") })).toBe("not-your-move");
  expect(guesser.send("guess", { card: table.card("own") })).toBe("not-your-move");
  expect(giver.view.you.choices.map((card) => giver.view.key[card])).toEqual(Array(8).fill("blue"));
});
