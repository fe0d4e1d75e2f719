import fc from "fast-check";
import { expect, test } from "vitest";
import { deckWords } from "../../worker/content/decks.ts";
import { LIMITS } from "../../worker/protocol/limits.ts";
import { lengthOf, tidy } from "../../worker/protocol/text.ts";
import { capitals } from "../../worker/words/capitals.ts";
import { parseWordList } from "../../worker/words/parse-list.ts";

const LOOKALIKES = `007|3 cerditos|4 de julio|5 de mayo|3.14|C#|R2-D2|7-Eleven|E. coli|J. K. Rowling
1º de mayo|2001: Odisea|Misión: Imposible|#MeToo|-40|3,14|20,000 leguas|9:30|AC/DC|M*A*S*H|C++|.NET
rock 'n' roll|'tis|12"|SÃO PAULO|IRMÃ|Åland|col·legi|¿Qué?|palabra|Jr.|€|👩‍👩‍👧|🇲🇽|❤️|東京|50%`.split(
  /[|\n]/,
);

test.each(["\n", "; ", "\t"])("words that look like markup survive, parted by %j", (separator) => {
  expect(parseWordList(LOOKALIKES.join(separator))).toEqual({ words: LOOKALIKES, skipped: [] });
});

test.each([
  ['"Hola, mundo",sol', ["Hola, mundo", "sol"]],
  ['- "Hola, mundo"\n- “Adiós; luna”', ["Hola, mundo", "Adiós; luna"]],
  ['"El ""Che""","""Che"" Guevara"', ['El "Che"', '"Che" Guevara']],
  ['"Che" Guevara, sol', ['"Che" Guevara', "sol"]],
  ['vinilo de 12", sol, 7" single', ['vinilo de 12"', "sol", '7" single']],
  ['"sol\nvinilo de 12"\nluna', ["sol", 'vinilo de 12"', "luna"]],
  ["sep=;\nHola, mundo;sol", ["Hola, mundo", "sol"]],
  ["Hola, mundo\tsol\nluna\tmar", ["Hola, mundo", "sol", "luna", "mar"]],
  ["a, b; c\nd, e; f", ["a", "b", "c", "d", "e", "f"]],
  ["banco (río, dinero), sol", ["banco (río, dinero)", "sol"]],
  ["1. 007\n2. 4 de julio\n3. 3.14", ["007", "4 de julio", "3.14"]],
  ["1,007\n2,sol\n3,1984", ["007", "sol", "1984"]],
  ["007,sol\n1984,luna", ["007", "sol", "1984", "luna"]],
  ["1\n2\n3", ["1", "2", "3"]],
  ["1,2,3\n4,5,6", ["1", "2", "3", "4", "5", "6"]],
  ['="007",sol', ["007", "sol"]],
  ["word, sun, moon\nstar", ["word", "sun", "moon", "star"]],
  ["Noche de juegos\n\na,b\nc,d\ne,f", ["a", "b", "c", "d", "e", "f"]],
  ["id,palabra,tema", []],
  ["👉🏽\n✅", ["👉🏽", "✅"]],
  ["English,Español\nsun,sol", ["sun"]],
])("%j", (text, words) => {
  expect(parseWordList(text).words).toEqual(words);
});

test("each skipped entry has its cause, in the order of the text", () => {
  const long = "a".repeat(LIMITS.wordLength + 1);
  expect(parseWordList(`# nota\nCosas:\nSol\nSOL\n${long}\n???\n#N/A\naraÃ±a`).skipped).toEqual([
    { entry: "# nota", reason: "comment" },
    { entry: "Cosas:", reason: "heading" },
    { entry: "SOL", reason: "repeat" },
    { entry: long, reason: "too-long" },
    { entry: "???", reason: "no-word" },
    { entry: "#N/A", reason: "no-word" },
    { entry: "araÃ±a", reason: "garbled" },
  ]);
});

test.each(["latin1", "windows-1252", "macintosh"])("UTF-8 shown as %s is garbled", (encoding) => {
  for (const word of ["araña", "país", "ÁGUILA", "bebé", "PINGÜINO", "ÑU", "it’s"]) {
    const bytes = Buffer.from(word);
    const shown =
      encoding === "latin1" ? bytes.toString(encoding) : new TextDecoder(encoding).decode(bytes);
    const { words, skipped } = parseWordList(`sol\n${shown}`);
    expect([words, skipped.map(({ reason }) => reason)], shown).toEqual([["sol"], ["garbled"]]);
  }
});

test("a huge entry is reported by its start", () => {
  expect(parseWordList("a".repeat(100_000)).skipped).toEqual([
    { entry: "a".repeat(200), reason: "too-long" },
  ]);
});

test("length is counted in code points, without the numbering", () => {
  const longest = "🐙".repeat(LIMITS.wordLength);
  expect(parseWordList(`12. ${longest}`).words).toEqual([longest]);
});

test("words past the limit are skipped, and repeats do not count towards it", () => {
  const words = Array.from({ length: LIMITS.customWords }, (_, at) => `w${at}`);
  expect(parseWordList(["w0", ...words, "extra"].join("\n"))).toEqual({
    words,
    skipped: [
      { entry: "w0", reason: "repeat" },
      { entry: "extra", reason: "over-limit" },
    ],
  });
});

test.each([[deckWords("en")], [deckWords("es")]])("a deck reads back whole (%#)", (deck) => {
  expect(parseWordList(deck.join(", "))).toEqual({ words: deck, skipped: [] });
});

test("any text gives tidy, distinct words that fit a card", () => {
  const piece = fc.constantFrom(...`"'“”,;\t\n\r -*#[]():.1aAñ\u0301\u200d\ufe0f🐙`, "1. ", "sep=");
  const unit = fc.oneof(piece, piece, fc.string({ unit: "binary", maxLength: 1 }));
  fc.assert(
    fc.property(fc.string({ unit, maxLength: 60, size: "max" }), (text) => {
      const { words } = parseWordList(text);
      expect(words.map(tidy)).toEqual(words);
      expect(new Set(words.map((word) => capitals(word, "en"))).size).toBe(words.length);
      expect(words.filter((word) => word === "" || lengthOf(word) > LIMITS.wordLength)).toEqual([]);
    }),
    { seed: 1, numRuns: 500 },
  );
});
