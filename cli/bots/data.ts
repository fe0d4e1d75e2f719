/** Reads the association files. Their format is in docs/computers.md. */
import { readdirSync, readFileSync } from "node:fs";
import type { Language } from "../../worker/game/types.ts";

export interface Entry {
  head: string;
  /** From the strongest links to the loosest: three lists, or in the web only one. */
  grades: string[][];
}

const KINDS = ["web", "cards", "clues", "words"] as const;
export type Kind = (typeof KINDS)[number];

export interface Data extends Record<Kind, Entry[]> {
  /** Words that a spymaster never gives. */
  rude: string[];
  /** A message for each line that was left out. */
  problems: string[];
}

const WORD = /^[\p{L}\p{N}][\p{L}\p{N}_'.,&-]*(?<!,)$/u;

const wordsOf = (text: string): string[] => text.match(/\S+/g) ?? [];

function parseLine(line: string, kind: Kind): Entry | string {
  const [head = "", body, ...more] = line.split(":").map((part) => part.trim());
  if (body === undefined || more.length) return "expected one colon, after the headword";
  const grades = body.split("|").map(wordsOf);
  if (kind === "web" && grades.length > 1) return "expected no grades in the web";
  if (kind !== "web" && grades.length !== 3) {
    return `expected three grades split by |, and found ${grades.length}`;
  }
  const notWord = [head, ...grades.flat()].find((word) => !WORD.test(word));
  return notWord === undefined ? { head, grades } : `"${notWord}" is not a single word`;
}

/** The text of each file of a language, by name. */
export function dataFiles(language: Language): Map<string, string> {
  const folder = new URL(`../../worker/content/${language}/associations/`, import.meta.url);
  const names = readdirSync(folder).filter((name) => name.endsWith(".txt"));
  return new Map(names.sort().map((name) => [name, readFileSync(new URL(name, folder), "utf8")]));
}

export function parseData(language: Language, files: Map<string, string>): Data {
  const data: Data = { web: [], cards: [], clues: [], words: [], rude: [], problems: [] };
  for (const [name, text] of files) {
    const kind = KINDS.find((each) => name.startsWith(each)) ?? "web";
    for (const [index, raw] of text.normalize("NFC").split("\n").entries()) {
      const line = raw.trim();
      if (!line || line.startsWith("#")) continue;
      if (name === "rude.txt") {
        data.rude.push(...wordsOf(line));
        continue;
      }
      const entry = parseLine(line, kind);
      const where = `worker/content/${language}/associations/${name}:${index + 1}`;
      if (typeof entry === "string") data.problems.push(`${where}: ${entry}`);
      else data[kind].push(entry);
    }
  }
  return data;
}
