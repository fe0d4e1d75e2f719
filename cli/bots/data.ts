/** Reads the association files. Their format is in docs/computers.md. */
import { readdirSync, readFileSync } from "node:fs";
import type { Language } from "../../worker/game/types.ts";
import { DECKS } from "../../worker/words/draw.ts";

export interface Entry {
  head: string;
  /** Three lists, from the strongest links to the loosest. */
  grades: string[][];
}

export interface Data {
  /** From a card to its associates. */
  cards: Entry[];
  /** From a word to its cards: those that a spymaster may give, and those only understood. */
  clues: Entry[];
  words: Entry[];
  /** A message for each line that was left out. */
  problems: string[];
}

type Kind = "cards" | "clues" | "words";

const WORD = /^[\p{L}\p{N}]+$/u;

function parseLine(line: string, kind: Kind, deck: Set<string>): Entry | string {
  const [head = "", body, ...more] = line.split(":").map((part) => part.trim());
  if (body === undefined || more.length) return "expected one colon, after the headword";
  const lists = body.split("|");
  if (lists.length !== 3) return `expected three grades split by |, and found ${lists.length}`;
  const cased = (word: string, isCard: boolean): string =>
    isCard ? word.toUpperCase() : word.toLowerCase();
  const grades = lists.map((list) => cased(list, kind !== "cards").match(/\S+/g) ?? []);
  const notWord = [head, ...grades.flat()].find((word) => !WORD.test(word));
  if (notWord !== undefined) return `"${notWord}" is not a single word`;
  const stranger = (kind === "cards" ? [head.toUpperCase()] : grades.flat()).find(
    (card) => !deck.has(card),
  );
  return stranger ? `${stranger} is not in the deck` : { head, grades };
}

/** The text of each file of a language, by name. */
export function dataFiles(language: Language): Map<string, string> {
  const folder = new URL(`../../worker/bots/data/${language}/`, import.meta.url);
  const names = readdirSync(folder).filter((name) => /^(cards|clues|words).*\.txt$/.test(name));
  return new Map(names.sort().map((name) => [name, readFileSync(new URL(name, folder), "utf8")]));
}

export function parseData(language: Language, files: Map<string, string>): Data {
  const deck = new Set(DECKS[language]);
  const data: Data = { cards: [], clues: [], words: [], problems: [] };
  for (const [name, text] of files) {
    const kind = name.slice(0, "cards".length) as Kind;
    for (const [index, raw] of text.normalize("NFC").split("\n").entries()) {
      const line = raw.trim();
      if (!line || line.startsWith("#")) continue;
      const entry = parseLine(line, kind, deck);
      if (typeof entry !== "string") data[kind].push(entry);
      else data.problems.push(`worker/bots/data/${language}/${name}:${index + 1}: ${entry}`);
    }
  }
  return data;
}
