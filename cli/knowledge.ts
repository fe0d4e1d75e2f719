/** Compiles the association files into the binary modules that worker/bots/load.ts imports. */

import { createHash } from "node:crypto";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { fileURLToPath, pathToFileURL } from "node:url";
import { type Knowledge, openKnowledge } from "../worker/bots/knowledge.ts";
import type { Language } from "../worker/game/types.ts";
import { dataFiles, parseData } from "./bots/data.ts";
import { pack } from "./bots/pack.ts";
import type { LanguageSource } from "./content/read-content.ts";
import { writeWhole } from "./write-whole.ts";

const OUTPUT = new URL("../worker/bots/compiled/", import.meta.url);

/** The code that shapes the output, beside each language's grammar. */
const COMPILER = [
  "bots/data.ts",
  "bots/links.ts",
  "bots/pack.ts",
  "../worker/bots/knowledge.ts",
  "../worker/bots/reading/relatives.ts",
  "../worker/bots/terms.ts",
];

/** Hunspell word lists. Names and brands are much the same in every language. */
const DICTIONARIES: Record<Language, string[]> = {
  en: ["dictionary-en"],
  es: ["dictionary-es", "dictionary-en"],
};

const read = (path: string | URL): string => readFileSync(new URL(path, import.meta.url), "utf8");

function grammarOf(language: Language): string[] {
  const folder = new URL(`../worker/content/${language}/grammar/`, import.meta.url);
  return existsSync(folder) ? readdirSync(folder).map((name) => read(new URL(name, folder))) : [];
}

/** All the words of a language's first dictionary, and the names of the others. */
function realWords(dictionaries: string[]): string[] {
  return dictionaries
    .flatMap((text, at) => text.match(at ? /^\p{Lu}\p{Ll}{3,}/gmu : /^\p{L}+/gmu) ?? [])
    .map((word) => word.toLowerCase());
}

/** A compiled file ends with a hash of all that went into it, which tells if it is up to date. */
function compile(language: Language): Buffer {
  const files = dataFiles(language);
  const dictionaries = (DICTIONARIES[language] ?? []).map((name) =>
    read(new URL("index.dic", pathToFileURL(createRequire(import.meta.url).resolve(name)))),
  );
  const inputs = JSON.stringify([
    [...files],
    dictionaries,
    grammarOf(language),
    COMPILER.map(read),
  ]);
  const hash = createHash("sha256").update(inputs).digest();
  const target = new URL(`${language}.bin`, OUTPUT);
  const old = existsSync(target) ? readFileSync(target) : null;
  if (old?.subarray(-hash.length).equals(hash)) return old;

  const data = parseData(language, files);
  for (const problem of data.problems) console.error(`${problem}. The line is left out.`);
  const bytes = Buffer.concat([pack(language, data, realWords(dictionaries)), hash]);
  writeWhole(fileURLToPath(target), bytes);
  return bytes;
}

export function compileKnowledge(content: LanguageSource[]): void {
  for (const { id, associations } of content) if (associations) compile(id);
}

const opened: Partial<Record<Language, Knowledge>> = {};

/** The very bytes that rooms play with, for use in Node. */
export function knowledgeOf(language: Language): Knowledge {
  opened[language] ??= openKnowledge(language, new Uint8Array(compile(language)).buffer);
  return opened[language];
}
