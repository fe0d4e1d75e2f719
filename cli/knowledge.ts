/** Compiles the association files into the binary modules that worker/bots/load.ts imports. */
import { createHash, randomUUID } from "node:crypto";
import { existsSync, mkdirSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { type Knowledge, openKnowledge } from "../worker/bots/knowledge.ts";
import type { Language } from "../worker/game/types.ts";
import { DECKS } from "../worker/words/draw.ts";
import { dataFiles, parseData } from "./bots/data.ts";
import { pack } from "./bots/pack.ts";

const OUTPUT = new URL("../worker/bots/compiled/", import.meta.url);

/** The code that shapes the output. */
const COMPILER = [
  "bots/data.ts",
  "bots/links.ts",
  "bots/kinship.ts",
  "bots/pack.ts",
  "../worker/bots/knowledge.ts",
  "../worker/bots/pull.ts",
  "../worker/bots/terms.ts",
];

/** A compiled file ends with a hash of all that went into it, which tells if it is up to date. */
function compile(language: Language): Buffer {
  const files = dataFiles(language);
  const code = COMPILER.map((path) => readFileSync(new URL(path, import.meta.url), "utf8"));
  const inputs = JSON.stringify([DECKS[language], [...files], code]);
  const hash = createHash("sha256").update(inputs).digest();
  const target = new URL(`${language}.bin`, OUTPUT);
  const old = existsSync(target) ? readFileSync(target) : null;
  if (old?.subarray(-hash.length).equals(hash)) return old;

  const data = parseData(language, files);
  for (const problem of data.problems) console.error(`${problem}. The line is left out.`);
  const bytes = Buffer.concat([pack(data, DECKS[language]), hash]);
  // Builds may run side by side, and none may see half a file.
  const draft = new URL(`${randomUUID()}.tmp`, OUTPUT);
  mkdirSync(OUTPUT, { recursive: true });
  writeFileSync(draft, bytes);
  renameSync(draft, target);
  return bytes;
}

export function compileKnowledge(): void {
  for (const language of Object.keys(DECKS) as Language[]) compile(language);
}

const opened: Partial<Record<Language, Knowledge>> = {};

/** The very bytes that rooms play with, for use in Node. */
export function knowledgeOf(language: Language): Knowledge {
  opened[language] ??= openKnowledge(language, new Uint8Array(compile(language)).buffer);
  return opened[language];
}
