import { describe, expect, test } from "vitest";
import { parseWordList } from "../../worker/words/parse-list.ts";

const THREE = ["araña", "Nueva York", "pingüino"];
const marked = (marks) => THREE.map((word, at) => marks[at % marks.length] + word);

const FORMS = {
  chats: [
    "[21:03, 25/12/2026] Ana: ",
    "[25/12/26, 21:03:11] Ana María: ",
    "12/25/26, 9:03\u202fPM - Ana: ",
  ].map((stamp) => marked([stamp]).join("\n")),
  "documents and pages": [
    "1º) araña\n2º) Nueva York\n3.º) pingüino",
    "m) araña\nn) Nueva York\nñ) pingüino",
    "1. araña.\n2. Nueva York.\n3. pingüino.",
    "• araña,\n• Nueva York;\n• pingüino.",
    "1.\taraña\no\tNueva York\nØ\tpingüino",
    "1. **araña** - ocho patas\n2. **Nueva York**: ciudad\n3. **pingüino**",
    "<ul><li>ara&ntilde;a</li><li>Nueva York</li><li>ping&#252;ino</li></ul>",
    ...["<br>", " / ", " - "].map((gap) => THREE.join(gap)),
    ...["Animales 🐶:\n", "Animales :\n", "¡Para hoy!:\n", "Animales:"].map(
      (title) => title + THREE,
    ),
    `Animales 🐶: ${THREE.join(", ")}`,
  ],
  separators: [
    ...["\r", "\r\r\n", "\u2028", "\v", " | ", " • ", " · ", "、", ",\n"].map((s) => THREE.join(s)),
    "araña; Nueva York,\tpingüino",
    "araña, Nueva York, and pingüino.",
    "\u200b- araña\u00a0\nNueva\u00a0York\n\u200e- pingüino",
    "sep=;\r\naraña;Nueva York\r\npingüino;",
    '\ufeff"sep=,"\naraña,Nueva York,pingüino',
  ],
  quotes: [
    '"araña", "Nueva York" , "pingüino".',
    "“araña”, «Nueva York», ‘pingüino’",
    '"araña\nNueva York\npingüino',
    '"araña, "Nueva York", pingüino"',
    '"araña, Nueva York, pingüino',
    'araña,"Nueva\r\nYork",pingüino',
  ],
  titles: [
    ...["Palabra", "WORDS", "Lista de palabras", "Words for Friday", "Para hoy, viernes:"],
    ...["## Cosas, lugares", "Viernes\n=======", "=== Viernes ===", "[Viernes]", "// a, b"],
    ...["**Viernes:**", "Mis palabras\n\nPalabra", "#para el viernes", "Viernes:;;"],
  ].map((title) => `${title}\n${THREE.join("\n")}`),
  labels: [
    "Animales: araña, Nueva York, pingüino",
    "Viernes\n1. araña\n2. Nueva York\n3. pingüino",
    "**Uno**\n- araña\n**Dos**\n- Nueva York\n- pingüino",
    "araña\n- Nueva York\n- pingüino",
    "araña # ocho patas, o más\nNueva York // ciudad\npingüino",
  ],
  sheets: [
    "1.0,araña\n2.0,Nueva York\n3.0,pingüino",
    "id,word,Seen\n1,araña,yes\n2,Nueva York,no\n3,pingüino,no",
    "<b>araña</b>&nbsp;,Nueva&nbsp;York,pingüino",
    "1,araña\n2,Nueva York\n3,pingüino",
    "41\taraña\n42\tNueva York\n43\tpingüino",
    "3;araña\n1;Nueva York\n2;pingüino",
    ",0\n0,araña\n1,Nueva York\n2,pingüino",
    "Fila;Cosa\n1;araña\n2;Nueva York\n3;pingüino",
    "#\tPalabra\n7\taraña\n19\tNueva York\n80\tpingüino",
    "Viernes;\n;\nPalabra;Categoría\naraña;animal\nNueva York;lugar\npingüino;animal",
    "Column1,Column2\naraña,Nueva York\npingüino,",
    "1.\taraña\n2.\tNueva York\n3.\tpingüino",
  ],
  "Markdown and code": [
    "- **araña**\n- [Nueva York](https://example.com/ny)\n- `pingüino`\n\n---",
    "| # | Cosa |\n|---|:--:|\n| 1 | araña |\n| 2 | Nueva York |\n| 3 | pingüino |",
    '["ara\\u00f1a", "Nueva York", null, "pingüino"]',
    '```json\r\n{"name": "Viernes", "words": ["araña", "Nueva York", "pingüino"]}\r\n```',
    JSON.stringify(THREE.map((word, id) => ({ id, word }))),
    "words = [\n  'araña',\n  'Nueva York',\n  'pingüino',\n];",
    "[araña, Nueva York, pingüino]",
  ],
  marks: [
    ...["* ", "+ ", "– ", "-", "•", "•\t", "\uf0b7\t", "☐ ", "✔️ ", "- [ ] ", "> 1. [x] "].map(
      (m) => [m],
    ),
    ...[
      "N.",
      "N) ",
      "(N) ",
      "[N] ",
      "N.- ",
      "N - ",
      "N-",
      "N: ",
      "Nº ",
      "#N ",
      "N ",
      "0N. ",
      "1.N ",
    ].map((style) => ["1", "2", "3"].map((n) => style.replace("N", n))),
    ["a) ", "b) ", "c) "],
    ["a.\t", "b.\t", "c.\t"],
    ["A. ", "B. ", "C. "],
    ["i. ", "ii. ", "iii. "],
    ["I. ", "II. ", "III. "],
    ["① ", "② ", "3️⃣ "],
  ].map((marks) => marked(marks).join("\n")),
  "inline marks": [["1. ", "2. ", "3. "], ["a) ", "b) ", "c) "], ["- "], ["•"]].flatMap((marks) => [
    marked(marks).join(" "),
    marked(marks).join(", "),
  ]),
};

describe.each(Object.entries(FORMS))("%s", (_, texts) => {
  test.each(texts)("%j", (text) => {
    expect(parseWordList(text).words).toEqual(THREE);
  });
});

test.each([
  [["1 de mayo", "2 de mayo", "4 de julio"], "\n"],
  [["AC / DC", "Yahoo Inc.", "sol", "Rin - Tin"], "\n"],
  [["carta", "pista", "nota"], ", "],
])("%j are words as they stand", (words, gap) => {
  expect(parseWordList(words.join(gap)).words).toEqual(words);
});
