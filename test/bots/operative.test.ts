import { expect, test } from "vitest";
import { knowledgeOf } from "../../cli/knowledge.ts";
import { decide } from "../../worker/bots/decide.ts";
import { rankWords } from "../../worker/bots/pull.ts";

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
  expect(rankWords(knowledgeOf(language), clue, WORDS[language])[0]).toBe(word);
});

const clue = (word, number) => ({ type: "clue", team: "red", word, number });
const found = (word) => ({ type: "guess", by: 2, card: WORDS.en.indexOf(word), result: "red" });

/** What a lone red operative does after this log: a word, or the type of its command. */
function next(...log) {
  const cards = WORDS.en.map((word, card) =>
    log.some((entry) => entry.card === card) ? { word, identity: "red" } : { word },
  );
  const last = log.findLastIndex(({ type }) => type === "clue");
  const guesses = log.length - last - 1;
  const game = { mode: "classic", phase: "guess", team: "red", left: { red: 4, blue: 8 } };
  const view = {
    room: { people: [] },
    game: { ...game, cards, log, clue: log[last], guesses, guessesLeft: null },
    you: {
      id: 2,
      seat: "red-operative",
      can: ["guess", guesses ? "stop" : "unknown"],
      choices: [...cards.keys()].filter((card) => !cards[card].identity),
    },
  };
  const draft = decide(view, knowledgeOf("en"));
  return WORDS.en[draft.card] ?? draft.type;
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
  expect(next(clue("fruit", 1), clue("yellow", 0))).not.toBe("BANANA");
  expect(next(clue("Dracula", 1), clue("fruit", 0))).toBe("VAMPIRE");
  expect(next(clue("fruit", "unlimited"), found("CHERRY"))).toBe("BANANA");
  expect(next(clue("fruit", "unlimited"), found("CHERRY"), found("BANANA"))).toBe("stop");
});

test("it says when it does not know a word", () => {
  expect(next(clue("zzxqk", 1))).toBe("unknown");
});
