/** Reads the content folders. Their layout is in docs/extending.md. */
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join, relative } from "node:path";
import { fileURLToPath } from "node:url";
import * as v from "valibot";
import { PAIRS, PICTURES } from "../../worker/content/pictures.ts";
import { tidy } from "../../worker/protocol/text.ts";
import { readDeck } from "./read-deck.ts";

export const CONTENT = fileURLToPath(new URL("../../worker/content", import.meta.url));

const LANGUAGE_ID = /^[a-z]{2,3}(-[A-Z][a-z]{3})?(-[A-Z]{2})?$/;
const DECK_ID = /^[a-z0-9][\w-]{0,39}$/i;

const list = v.optional(v.string());

/** All but the name and the stemmer are the referee's `PlainRules`. */
const LanguageFile = v.strictObject({
  name: v.pipe(v.string(), v.trim(), v.nonEmpty()),
  stemmer: v.optional(
    v.pipe(v.string(), v.check(isStemmer, "@orama/stemmers has no such language")),
  ),
  articles: list,
  smallWords: list,
  endings: list,
  sameLetters: v.optional(v.record(v.string(), v.string())),
  unlikeTwins: list,
  shortestPart: v.optional(v.pipe(v.number(), v.integer(), v.minValue(2))),
});

function isStemmer(name: string): boolean {
  try {
    return Boolean(createRequire(import.meta.url).resolve(`@orama/stemmers/${name}`));
  } catch {
    return false;
  }
}

export interface DeckSource {
  id: string;
  language: string;
  name: string;
  words: string[];
  path: string;
}

export interface LanguageSource {
  id: string;
  about: v.InferOutput<typeof LanguageFile>;
  /** The default deck comes first. */
  decks: DeckSource[];
  associations: boolean;
  /** Whether it has grammar/index.ts. */
  grammar: boolean;
  /** The words of each grammar/*.txt, by its name in camel case. */
  lexicon: Record<string, string>;
}

/** Its message has a line for each mistake in the content, with the file and line. */
export class ContentError extends Error {}

const shown = (path: string): string => relative(".", path).replaceAll("\\", "/");

/** Editors and file managers leave hidden files about. */
const namesIn = (folder: string): string[] =>
  existsSync(folder) ? readdirSync(folder).filter((name) => !/^[.~]/.test(name)) : [];

/** Every language. Later folders add decks and languages to those of the first. */
export function readContent(roots: readonly string[] = [CONTENT]): LanguageSource[] {
  const problems: string[] = [];
  const complain = (path: string, line: number, problem: string): void => {
    problems.push(`${shown(path)}:${line}: ${problem}.`);
  };
  const deckPaths = new Map([PICTURES, PAIRS].map((id) => [id, join(CONTENT, "pictures.txt")]));

  function readDecks(folder: string, language: string): DeckSource[] {
    const files = namesIn(folder).filter((name) => /\.txt$/i.test(name));
    return files.map((file) => {
      const [id, path] = [file.slice(0, -".txt".length), join(folder, file)];
      // Ids become file names, and some file systems ignore case.
      const twin = deckPaths.get(id.toLowerCase());
      if (twin) complain(path, 1, `the id "${id}" is taken by ${shown(twin)}`);
      if (!DECK_ID.test(id)) complain(path, 1, "name the file with up to 40 of a-z, 0-9 and -");
      deckPaths.set(id.toLowerCase(), path);
      const deck = readDeck(readFileSync(path), language, complain.bind(null, path));
      return { id, language, path, ...deck };
    });
  }

  function readLanguage(id: string): LanguageSource[] {
    const found = (name: string): string[] =>
      roots.map((root) => join(root, id, name)).filter((path) => existsSync(path));
    const [folder = id] = found(".");
    if (!LANGUAGE_ID.test(id)) {
      complain(folder, 1, "name the folder with a language code, such as sv or pt-BR");
      return [];
    }
    const decks = found("decks")
      .flatMap((path) => readDecks(path, id))
      .sort((a, b) => Number(b.id === id) - Number(a.id === id) || (a.id < b.id ? -1 : 1));
    if (!decks.length) complain(join(folder, "decks"), 1, "a language needs a deck, a .txt file");
    const [path = join(folder, "language.json")] = found("language.json");
    const about = readLanguageFile(path);
    if (typeof about === "string") {
      complain(path, 1, about);
      return [];
    }
    const associations = found("associations").some((path) => namesIn(path).length > 0);
    const grammar = found("grammar/index.ts").length > 0;
    const lexicon = Object.fromEntries(found("grammar").flatMap(readLists));
    return [{ id, about, decks, associations, grammar, lexicon }];
  }

  const folders = roots.flatMap((root) =>
    readdirSync(root, { withFileTypes: true })
      .filter((entry) => entry.isDirectory() && !entry.name.startsWith("."))
      .map((entry) => entry.name),
  );
  const languages = [...new Set(folders)].sort().flatMap(readLanguage);
  if (problems.length) throw new ContentError(problems.join("\n"));
  return languages;
}

function readLists(folder: string): [string, string][] {
  return namesIn(folder)
    .filter((name) => name.endsWith(".txt"))
    .map((name) => [
      name.slice(0, -".txt".length).replace(/-./g, (pair) => pair.slice(1).toUpperCase()),
      tidy(readFileSync(join(folder, name), "utf8").replace(/#.*/g, "")),
    ]);
}

function readLanguageFile(path: string): v.InferOutput<typeof LanguageFile> | string {
  if (!existsSync(path)) return 'a language needs this file, as in {"name": "Svenska"}';
  const schema = v.pipe(v.string(), v.trim(), v.parseJson(), LanguageFile);
  const { success, output, issues } = v.safeParse(schema, readFileSync(path, "utf8").normalize());
  return success ? output : [v.getDotPath(issues[0]), issues[0].message].filter(Boolean).join(": ");
}
