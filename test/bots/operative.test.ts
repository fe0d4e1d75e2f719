import { expect, test } from "vitest";
import { knowledgeOf } from "../../cli/knowledge.ts";
import { rankWords } from "../../worker/bots/association.ts";
import { decide } from "../../worker/bots/decide.ts";

const WORDS = {
  es: ["TORNILLO", "ORQUESTA", "AVIÓN", "ABEJA", "ALMOHADA", "VAMPIRO", "BOTELLA", "PLAYA"],
  en: ["HAMMER", "GUITAR", "AIRPORT", "WASP", "PILLOW", "VAMPIRE", "CHERRY", "BANANA"],
};

test.each([
  ["es", "colmenas", "ABEJA"],
  ["es", "durmiendo", "ALMOHADA"],
  ["es", "duermen", "ALMOHADA"],
  ["es", "DRACULA", "VAMPIRO"],
  ["es", "mu\u0301sica", "ORQUESTA"],
  ["es", "azafta", "AVIÓN"],
  ["es", "pilotito", "AVIÓN"],
  ["es", "castillo de arena", "PLAYA"],
  ["es", "chupasangre", "VAMPIRO"],
  ["en", "slept", "PILLOW"],
  ["en", "strumming", "GUITAR"],
  ["en", "pasport", "AIRPORT"],
  ["en", "insetcs", "WASP"],
  ["en", "Count Dracula", "VAMPIRE"],
  ["en", "monkeyfood", "BANANA"],
])("in %s, %s leads to %s", (language, clue, word) => {
  expect(rankWords(knowledgeOf(language), clue, WORDS[language]).ranking[0]).toBe(word);
});

const clue = (word, number) => ({ type: "clue", team: "red", word, number });
const found = (word) => ({ type: "guess", by: 2, card: WORDS.en.indexOf(word), result: "red" });

/** What a lone red operative does after this log: a word, or the type of its command. */
function next(...log) {
  const draft = moveOn(WORDS.en, log);
  return WORDS.en[draft.card] ?? draft.type;
}

function moveOn(words, log) {
  const cards = words.map((word, card) =>
    log.some((entry) => entry.card === card) ? { word, identity: "red" } : { word },
  );
  const last = log.findLastIndex(({ type }) => type === "clue");
  const guesses = log.length - last - 1;
  const game = { traits: {}, phase: "guess", team: "red", left: { red: 4, blue: 8 } };
  const view = {
    room: { people: [] },
    game: { ...game, cards, log, clue: log[last], guesses, guessesLeft: null },
    you: {
      id: 2,
      seat: "red-operative",
      can: ["guess", "stop", ...(guesses ? [] : ["unknown"])],
      choices: [...cards.keys()].filter((card) => !cards[card].identity),
    },
  };
  return decide(view, knowledgeOf("en"));
}

test("it stops when unsure, or when it has found the number", () => {
  expect(next(clue("Dracula", 3), found("VAMPIRE"))).toBe("stop");
  expect(next(clue("fruit", 1), found("CHERRY"))).toBe("stop");
  expect(next(clue("fruit", 2), found("CHERRY"))).toBe("BANANA");
});

test("it spends the extra guess on an earlier clue, but only on an unfinished one", () => {
  const later = [found("CHERRY"), clue("Dracula", 1), found("VAMPIRE")];
  expect(next(clue("fruit", 2), ...later)).toBe("BANANA");
  expect(next(clue("fruit", 1), ...later)).toBe("stop");
});

test("0 steers it away, and unlimited lets it go on", () => {
  expect(next(clue("fruit", 1), clue("monkey", 0))).toBe("CHERRY");
  expect(next(clue("fruit", 1), clue("pit", 0))).toBe("BANANA");
  expect(next(clue("Dracula", 1), clue("fruit", 0))).toBe("VAMPIRE");
  expect(next(clue("fruit", "unlimited"), found("CHERRY"))).toBe("BANANA");
  expect(next(clue("fruit", "unlimited"), found("CHERRY"), found("BANANA"))).toBe("stop");
});

test.each([
  [[clue("zzxqk", 1)], "unknown", { says: "unknown" }],
  [[clue("algebra", 1)], "unknown", { says: "no-link" }],
  [[clue("pasport", 1)], "guess", { readAs: "passport" }],
  [[clue("fruit", 1), found("CHERRY")], "stop", { says: "done" }],
  [[clue("Dracula", 2), found("VAMPIRE")], "stop", { says: "unsure" }],
])("after %j it sends %s with %j", (log, type, aside) => {
  expect(moveOn(WORDS.en, log)).toMatchObject({ type, aside });
});

test.each([
  ["championship", "TROPHY", "GOLF"],
  ["Tarzan", "JUNGLE", "ZOO"],
])("for %s 2 it takes %s, then %s", (word, ...pair) => {
  const words = [...pair, "HAMMER", "GUITAR", "AIRPORT", "PILLOW", "CHERRY"];
  const log = [clue(word, 2), { type: "guess", card: 0, result: "red" }];
  expect([moveOn(words, log.slice(0, 1)).card, moveOn(words, log).card]).toEqual([0, 1]);
});

test("in sudden death with no lead it says so once, and leaves the guess to the person", () => {
  const move = (can) => {
    const cards = WORDS.en.map((word) => ({ word }));
    const game = { traits: { twoKeys: true }, phase: "sudden", left: { agent: 3 }, turnsLeft: 0 };
    const view = {
      room: { people: [{ id: 1, seat: "blue-side", connected: true }] },
      game: { ...game, cards, log: [], clue: null, guesses: 0, guessesLeft: null },
      you: { id: 2, seat: "red-side", can, choices: [...cards.keys()] },
    };
    return decide(view, knowledgeOf("en"));
  };
  expect(move(["guess", "unknown"])).toMatchObject({ type: "unknown", aside: { says: "nothing" } });
  expect(move(["guess"])).toBeNull();
});
