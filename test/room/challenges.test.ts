import { expect, test } from "vitest";
import { startGame } from "../support/memory-table.ts";

const FALLEN = { team: "blue", phase: "clue", penalty: true };

test.each([
  ["a challenge is shown", "clue, challenge", { challenged: true }],
  ["a withdrawn one lets play go on", "clue 2, own, challenge, withdraw, own", { guessesLeft: 1 }],
  ["a conceded one ends the turn", "clue, challenge, concede", FALLEN],
  ["earlier guesses stand", "clue 2, own, challenge, concede", { ...FALLEN, left: { red: 8 } }],
  [
    "the rival covers an agent and still gives a clue",
    "clue, challenge, concede, cover own",
    { team: "blue", phase: "clue", left: { blue: 7 } },
  ],
  [
    "the penalty can win the game",
    "miss, clue 7, own x7, stop, clue, challenge, concede, cover own",
    { outcome: { winner: "blue", reason: "agents" } },
  ],
])("%s", (_, script, expected) => {
  expect(startGame().play(script).game).toMatchObject(expected);
});

test.each([
  ["a guess during a challenge", "clue, challenge", "guesser", "guess", "challenge-open"],
  ["a stop during a challenge", "clue, own, challenge", "guesser", "stop", "challenge-open"],
  ["a challenge with no clue", "", "rival", "challenge", "not-your-move"],
  ["a challenge by the giver", "clue", "giver", "challenge", "not-your-move"],
  ["a challenge by an operative", "clue", "guesser", "challenge", "not-your-move"],
  ["a challenge after the turn", "miss", "giver", "challenge", "not-your-move"],
  ["a second challenge", "clue, challenge, withdraw", "rival", "challenge", "not-your-move"],
  ["the giver withdrawing", "clue, challenge", "giver", "withdraw", "not-your-move"],
  ["the challenger conceding", "clue, challenge", "rival", "concede", "not-your-move"],
  ["a guest's ruling", "clue, challenge", "rival", "rule", "not-host"],
  ["a ruling with no challenge", "clue", "host", "rule", "not-your-move"],
  ["a second cover", "clue, challenge, concede, cover own", "giver", "cover", "not-your-move"],
  ["a cover after the clue", "clue, challenge, concede, clue", "giver", "cover", "not-your-move"],
  ["a cover by the offender", "clue, challenge, concede", "rival", "cover", "not-your-move"],
])("refuses %s", (_, script, who, type, code) => {
  expect(startGame().play(script)[who].send(type, { card: 0, upheld: true })).toBe(code);
});

test.each(["rival", "bystander", "assassin"])(
  "the penalty cannot cover a card of kind %s",
  (kind) => {
    const table = startGame().play("clue, challenge, concede");
    expect(table.giver.send("cover", { card: table.card(kind) })).toBe("bad-card");
  },
);

test.each([
  [true, FALLEN],
  [false, { team: "red", phase: "guess" }],
])("with both spymasters away the host rules: upheld %s", (upheld, expected) => {
  const table = startGame().play("clue, challenge");
  table.giver.disconnect();
  table.rival.disconnect();
  table.host.must("rule", { upheld });
  expect(table.game).toMatchObject(expected);
  expect(table.game.challenged).toBeUndefined();
});
