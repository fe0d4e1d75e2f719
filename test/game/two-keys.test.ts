import { expect, test } from "vitest";
import { FINE, startGame } from "../support/memory-table.ts";

const play = (script, turns = 9) => startGame({ mode: "two-keys", turns }).play(script);
const SUDDEN = "miss x9";
const RED_DONE = "clue, agent x9";
const over = (winner, reason) => ({ phase: "over", outcome: { winner, reason } });

test.each([
  ["either side may begin", "", { team: null, turnsLeft: 9, left: { agent: 15 }, done: [] }],
  ["the number is no maximum", "clue 1, agent x5", { team: "red", guessesLeft: null }],
  ["stopping costs one turn", "clue, agent, stop", { team: "blue", turnsLeft: 8 }],
  ["a bystander costs one turn", "miss", { team: "blue", turnsLeft: 8 }],
  ["agents and then a bystander cost one", "clue, agent x2, bystander", { turnsLeft: 8 }],
  ["the giver's key judges", "clue, agent/assassin", { phase: "guess", left: { agent: 14 } }],
  ["the guesser's key does not", "clue, bystander/assassin", { phase: "clue", team: "blue" }],
  ["an assassin loses for both", "clue, assassin/agent", over(null, "assassin")],
  ["a finished key ends its turn", RED_DONE, { team: "blue", done: ["red"], turnsLeft: 8 }],
  ["the other side then gives every clue", `${RED_DONE}, miss x2`, { team: "blue", turnsLeft: 6 }],
  ["fifteen agents win", `${RED_DONE}, clue, agent x6`, over("all", "agents")],
  [
    "a side can be finished by the other's clue",
    "clue, agent/bystander x5, agent/assassin, stop, clue, agent/agent x3, stop",
    { team: "blue", done: ["red"] },
  ],
  ["the ninth turn is played", "miss x8", { phase: "clue", turnsLeft: 1 }],
  ["then comes sudden death", SUDDEN, { phase: "sudden", team: null, turnsLeft: 0 }],
  ["an agent keeps sudden death going", `${SUDDEN}, agent x2`, { phase: "sudden" }],
  ["a bystander there loses", `${SUDDEN}, bystander`, over(null, "miss")],
  ["so does an assassin", `${SUDDEN}, assassin`, over(null, "assassin")],
  ["an admitted clue is still played", "clue, admit", { phase: "guess", turnsLeft: 8 }],
  ["it costs one extra turn", "clue, admit, bystander", { turnsLeft: 7 }],
  ["with none to spare it costs the turn in play", "miss x8, clue, admit", { phase: "sudden" }],
])("%s", (_, script, expected) => {
  expect(play(script).game).toMatchObject(expected);
});

test("the log sets the guesses of sudden death apart from the last clue's", () => {
  const table = play(SUDDEN);
  const tail = () => table.game.log.slice(-4).map(({ type }) => type);
  expect(tail()).toEqual(["clue", "guess", "clue", "guess"]);
  table.play("agent x2");
  expect(tail()).toEqual(["guess", "sudden", "guess", "guess"]);
});

test.each([10, 11])("an easier game has %i turns", (turns) => {
  const table = play(`miss x${turns - 1}`, turns);
  expect(table.game.phase).toBe("clue");
  expect(table.play("miss").game.phase).toBe("sudden");
});

test("blue may give the first clue, and then red follows", () => {
  const table = play("");
  table.at["blue-side"].must("clue", { word: FINE, number: 1 });
  expect(table.play("bystander").game.team).toBe("red");
});

test.each([
  ["bystander/agent", "agent"],
  ["bystander/bystander", "bystander"],
])("a %s is marked one way, and covered from the other", (kind, identity) => {
  const table = play("clue");
  const card = table.card(kind);
  const { word } = table.game.cards[card];
  table.guesser.must("guess", { card });
  expect(table.game.cards[card]).toEqual({ word, missed: ["red"] });
  expect(table.giver.send("clue", { word, number: 1 })).toBe("clue-refused");
  table.play("clue, agent/agent, stop, clue");
  expect(table.guesser.send("guess", { card })).toBe("bad-card");
  table.play("agent/agent, stop, clue").guesser.must("guess", { card });
  expect(table.game.cards[card]).toEqual({ word, identity });
});

test("in sudden death the sides guess in any order, until the other key is done", () => {
  const table = play(SUDDEN);
  const { "red-side": red, "blue-side": blue } = table.at;
  red.must("guess", { card: table.card("assassin/agent") });
  table.play("agent x9");
  expect(blue.send("guess", { card: table.card("bystander") })).toBe("not-your-move");
  for (const [card, identity] of blue.view.key.entries()) {
    if (identity === "agent" && !table.game.cards[card].identity) red.must("guess", { card });
  }
  expect(table.game).toMatchObject(over("all", "agents"));
});

test.each([
  ["stopping before a guess", "clue", "guesser", "stop", "guess-first"],
  ["guessing at one's own clue", "clue", "giver", "guess", "not-your-move"],
  ["a clue in sudden death", SUDDEN, "giver", "clue", "not-your-move"],
  ["stopping in sudden death", `${SUDDEN}, agent`, "guesser", "stop", "not-your-move"],
  ["a second admission", "clue, admit", "giver", "admit", "not-your-move"],
  ["an admission by the guesser", "clue", "guesser", "admit", "not-your-move"],
  ["a challenge", "clue", "guesser", "challenge", "not-your-move"],
])("refuses %s", (_, script, who, type, code) => {
  expect(play(script)[who].send(type, { word: FINE, number: 1, card: 0 })).toBe(code);
});

test("each side holds its own key, and nobody changes side in play", () => {
  const table = play("");
  const { "red-side": red, "blue-side": blue } = table.at;
  expect([red.view.key, blue.view.key]).toEqual(table.stored().match.deal.keys);
  red.must("sit", { seat: null });
  expect(red.send("sit", { seat: "blue-side" })).toBe("seen-key");
  expect(table.host.send("assign", { person: red.id, seat: "blue-side" })).toBe("seen-key");
});
