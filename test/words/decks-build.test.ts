import { mkdirSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { afterAll, expect, test } from "vitest";
import { bundleWorker } from "../../cli/bundle.ts";
import { CONTENT, readContent } from "../../cli/content/read-content.ts";
import { GENERATED, writeRegistry } from "../../cli/content/registry.ts";
import { scratchFolder } from "../support/server.ts";

const scratch = scratchFolder();
afterAll(() => rmSync(scratch, { recursive: true, force: true }));

let folders = 0;
function content(files) {
  const root = join(scratch, `content-${folders++}`);
  for (const [name, text] of Object.entries(files)) {
    mkdirSync(dirname(join(root, name)), { recursive: true });
    writeFileSync(join(root, name), text);
  }
  return root;
}

const WORDS = Array.from({ length: 25 }, (_, n) => `ñandú${n}`);
const deck = (...more) => ["# Aves", ...WORDS, ...more].join("\n");
const SWEDISH = { "sv/language.json": '{"name": "Svenska"}' };
const readSwedish = (files) => readContent([content({ ...SWEDISH, ...files })])[0];

test.each([
  ["clean", deck()],
  ["a BOM and CRLF", `\uFEFF${deck().replaceAll("\n", "\r\n")}\r\n`],
  ["lone carriage returns", deck().replaceAll("\n", "\r")],
  ["blank lines and stray spaces", `\n  ${deck().replaceAll("\n", " \t\n\n\u00a0")}\n\n`],
  ["decomposed accents", deck().normalize("NFD")],
  ["a comment, and no space in the title", deck("# more to come").replace("# ", "#")],
])("a deck file reads the same: %s", (_, text) => {
  const { decks } = readSwedish({ "sv/decks/a.txt": text, "sv/decks/._a.txt": "\0" });
  expect(decks).toMatchObject([{ id: "a", language: "sv", name: "Aves", words: WORDS }]);
});

test.each([
  [WORDS.join("\n"), "a.txt:1: a deck starts with its title"],
  [deck().replace("# Aves", "#"), "a.txt:1: a deck starts with its title"],
  [deck("", "ÑANDÚ3".normalize("NFD")), 'a.txt:28: "ÑANDÚ3" repeats line 5'],
  [deck("x".repeat(31)), `a.txt:27: "${"x".repeat(31)}" is longer than 30 characters`],
  ["# Few\nuno\ndos", "a.txt:3: a deck needs 25 words, one a line, and this has 2"],
  [Buffer.from(deck(), "latin1"), "a.txt:2: this is not UTF-8"],
  [Buffer.from(`\uFEFF${deck()}`, "utf16le"), "a.txt:1: this is not UTF-8"],
])("a bad deck is named with its line (%#)", (text, message) => {
  expect(() => readSwedish({ "sv/decks/a.txt": text })).toThrow(`sv/decks/${message}`);
});

test.each([
  [
    { "sv/decks/a.txt": deck(), "fi/decks/A.txt": deck() },
    /a.txt:1: the id "a" is taken by .*A.txt/,
  ],
  [{ "sv/decks/pictures.txt": deck() }, 'the id "pictures" is taken'],
  [{ "sv/decks/my deck.txt": deck() }, "my deck.txt:1: name the file"],
  [{ "fi/decks/fi.txt": deck() }, "fi/language.json:1: a language needs this file"],
  [{ "sv/language.json": "{name: 1}" }, "sv/language.json:1: Invalid JSON"],
  [{ "sv/language.json": "{}" }, "sv/language.json:1: name: "],
  [{ "Swedish/decks/a.txt": deck() }, "Swedish:1: name the folder with a language code"],
  [{}, "sv/decks:1: a language needs a deck"],
])("a bad folder is named (%#)", (files, message) => {
  expect(() => readSwedish(files)).toThrow(message);
});

test("words that print differently are no repeat", () => {
  const { decks } = readSwedish({ "sv/decks/a.txt": deck("Maße", "Masse") });
  expect(decks[0].words.slice(-2)).toEqual(["Maße", "Masse"]);
});

test("the default deck has the language's code, or else comes first", () => {
  const ids = (...names) =>
    readSwedish(
      Object.fromEntries(names.map((name) => [`sv/decks/${name}.txt`, deck()])),
    ).decks.map(({ id }) => id);
  expect(ids("b", "sv", "a")).toEqual(["sv", "a", "b"]);
  expect(ids("b", "a")).toEqual(["a", "b"]);
});

test("Turkish words that differ in the dot of an i are no repeat", () => {
  const root = content({ "tr/decks/a.txt": deck("kır", "kir") });
  const { decks } = readContent([CONTENT, root]).find(({ id }) => id === "tr");
  expect(decks.find(({ id }) => id === "a").words.slice(-2)).toEqual(["kır", "kir"]);
});

test("the registry follows the folders, and rewrites only what changed", () => {
  const output = join(scratch, "registry");
  writeRegistry(output, content({ "es/decks/aves.txt": deck() }));
  expect(JSON.parse(readFileSync(join(output, "deck-aves.json")))).toEqual(WORDS);
  const untouched = statSync(join(output, "deck-es.json")).ino;
  writeRegistry(output);
  expect(readdirSync(output)).not.toContain("deck-aves.json");
  expect(statSync(join(output, "deck-es.json")).ino).toBe(untouched);
});

test("a Worker can be built with a deck that the source tree lacks", async () => {
  const outdir = join(scratch, "worker");
  await bundleWorker("worker/content/decks.ts", outdir, content({ "es/decks/aves.txt": deck() }));
  const { deckWords } = await import(join(outdir, "index.js"));
  expect(deckWords("aves")).toEqual(WORDS);
  expect(readdirSync(GENERATED)).not.toContain("deck-aves.json");
});
