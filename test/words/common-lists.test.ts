import { expect, test } from "vitest";
import { parseWordList } from "../../worker/words/parse-list.ts";

const THREE = ["araña", "Nueva York", "pingüino"];

// Model-labelled.
test.each([
  ["one a line", "araña\nNueva York\npingüino\n", THREE],
  ["Windows: byte order mark and CRLF", "\ufeffaraña\r\nNueva York\r\npingüino", THREE],
  ["commas", "araña, Nueva York,pingüino,", THREE],
  [
    "a Spanish spreadsheet: semicolons, quotes, empty cells",
    'araña;"Nueva York";\n;;\npingüino;;',
    THREE,
  ],
  ["cells copied from a spreadsheet", "araña\tNueva York\npingüino\t", THREE],
  ["stray spaces and empty lines", "  araña  \n\n\nNueva   York \npingüino\n\n", THREE],
  [
    "repeats in another case or with decomposed accents",
    "araña\nARAÑA\naran\u0303a\nNueva York\npingüino",
    THREE,
  ],
  ["bullets and numbering", "- araña\n2. Nueva York\n• pingüino", THREE],
  ["a comment and a title", "# para el viernes\nPalabras:\naraña\nNueva York\npingüino", THREE],
  ["different words stay apart", "papa\npapá\ncaña\ncana", ["papa", "papá", "caña", "cana"]],
  [
    "digits, signs and emoji are words too",
    "007\n4 de julio\nR2-D2\n🐙",
    ["007", "4 de julio", "R2-D2", "🐙"],
  ],
  ["a garbled entry is skipped, with its cause", "araña\nping\ufffdino", ["araña"]],
])("%s", (_, text, words) => {
  expect(parseWordList(text).words).toEqual(words);
});
