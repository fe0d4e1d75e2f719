import fc from "fast-check";
import { expect, test } from "vitest";
import { parseWordList, readList } from "../../worker/words/parse-list.ts";

const SHEET = "Unit,Word,Translation\n1,root,raíz\n1,leaf,\n2,Root,cepa\n2,bark,corteza";

test("a heading picks the words and their translations, and the rest is accounted for", () => {
  const { words, translations, skipped, table } = readList(SHEET);
  expect([words, translations]).toEqual([
    ["root", "leaf", "bark"],
    ["raíz", "", "corteza"],
  ]);
  expect(table).toMatchObject({ header: true, words: [1], translation: 2, sure: true });
  expect(skipped.map(({ entry }) => entry).join(" ")).toBe(
    "Unit Word Translation 1 1 2 Root cepa 2",
  );
});

const RECORDS = "root,raíz,It is under the ground\nleaf,hoja,It falls in the autumn";

test.each([
  "Vocabulary,,Notes\nWord,Translation,Example",
  "English,Spanish,\nWord,Translation,Example",
  "Word,Translation,Example\nPalabra,Traducción,Ejemplo",
  "Word,Translation,Example\n(English),(Spanish),(optional)",
  "Inglés,Español,Uso\npalabra,traducción,ejemplo",
])("a header of two rows is read as one: %j", (header) => {
  expect(readList(`${header}\n${RECORDS}`)).toMatchObject({
    words: ["root", "leaf"],
    translations: ["raíz", "hoja"],
  });
});

test.each(["English,Inglés", "Date,Fecha", "word,palabra", "back,espalda", "name,nombre"])(
  "the first entry of a glossary is no second row of its header: %s",
  (entry) => {
    const { words } = readList(`Word,Translation\n${entry}\nroot,raíz\nleaf,hoja`);
    expect(words).toEqual([entry.split(",")[0], "root", "leaf"]);
  },
);

test.each([
  [SHEET, { words: [2], translation: 1 }, "raíz|cepa|corteza", "root|Root|bark"],
  [SHEET, { translation: null }, "root|leaf|bark", ""],
  [SHEET, { header: false, words: [2] }, "Translation|raíz|cepa|corteza", ""],
  ["Tier,Laut\nHund,Wau\nKatze,Miau", { header: true, words: [0] }, "Hund|Katze", ""],
  ["oak - roble\nelm - olmo", { words: [0, 1] }, "oak|roble|elm|olmo", ""],
  [
    "Oak: tall, old\nElm: thin, grey",
    { form: "columns", translation: 1 },
    "Oak|Elm",
    "tall, old|thin, grey",
  ],
  ["-ing\n-ed\nWord\nSmith, J.", { form: "lines" }, "-ing|-ed|Word|Smith, J.", ""],
  ["oak\nelm\nash\nfir\ncod, eel", { form: "loose" }, "oak|elm|ash|fir|cod|eel", ""],
])("the host overrules the guess: %j, %j", (text, choice, words, translations) => {
  const list = readList(text, choice);
  expect([list.words.join("|"), list.translations.join("|")]).toEqual([words, translations]);
});

test("a glossary with no heading asks which column to play", () => {
  expect(readList("der Zug\ttrain\ndas Rad\twheel\ndie Uhr\tclock").table).toMatchObject({
    sure: false,
    columns: [
      { samples: ["der Zug", "das Rad", "die Uhr"] },
      { samples: ["train", "wheel", "clock"] },
    ],
  });
});

test("a translation that does not fit is reported, and its word is kept", () => {
  const long = "a tree that is tall, old and full of acorns";
  const { words, translations, skipped } = readList(`Word;Meaning\noak;${long}\nelm;olmo`);
  expect([words, translations]).toEqual([
    ["oak", "elm"],
    ["", "olmo"],
  ]);
  expect(skipped.at(-1)).toEqual({ entry: long, reason: "too-long" });
});

test("each change is reported beside what was typed", () => {
  expect(readList("1. oak\n2. **elm**\nash").changed).toEqual([
    { from: "1. oak", to: "oak" },
    { from: "2. **elm**", to: "elm" },
  ]);
});

test("repeats are told in the list's language", () => {
  expect(readList("kır\nkir\nKIR", {}, "tr").words).toEqual(["kır", "kir"]);
});

test("no word of any text vanishes unreported", () => {
  const glue = fc.constantFrom(
    ...[
      "\n",
      "\n",
      "\n\n",
      ",",
      ", ",
      ";",
      "\t",
      " | ",
      " - ",
      ": ",
      ":\n",
      "\n- ",
      "\n1. ",
      "\n# ",
    ],
    ...['"', " (", ")", " ", "\nWord,Notes\n", "\nWord\tTranslation\n", "**", " = "],
  );
  fc.assert(
    fc.property(fc.array(glue, { maxLength: 16, size: "max" }), (glues) => {
      const text = glues.map((each, at) => `w${at}z${each}`).join("");
      const { words, translations, skipped, changed } = readList(text);
      const shown = JSON.stringify([words, translations, skipped, changed]);
      for (const at of glues.keys()) expect(shown).toContain(`w${at}z`);
    }),
    { seed: 1, numRuns: 2000 },
  );
});

// In quadratic time, each of these would outlast the test's timeout many times over.
test.each([
  ["an array with no end", `[${"wa, ".repeat(75_000)}`, ["[wa", "wa"]],
  ["a declared space", `sep= \n${" ".repeat(300_000)}sol`, ["sol"]],
  ["quotes with no end", `${",«".repeat(100_000)},sol`, ["sol"]],
])("%s is read to its end", (_, text, words) => {
  expect(parseWordList(text).words).toEqual(words);
});
