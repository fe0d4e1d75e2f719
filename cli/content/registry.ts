/** Turns the content folders into the git-ignored modules that the Worker and the page import. */

import { existsSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { writeWhole } from "../write-whole.ts";
import { dailyModules } from "./daily.ts";
import { readPictures } from "./pictures.ts";
import { CONTENT, type DeckSource, type LanguageSource, readContent } from "./read-content.ts";
import { accentColours, readSite } from "./read-site.ts";

export const GENERATED = fileURLToPath(new URL("../../worker/generated", import.meta.url));

const SAMPLES = 4;

const json = JSON.stringify;

/** Spread over the deck, as its file may be in alphabetical order. */
const samplesOf = ({ words }: DeckSource): (string | undefined)[] =>
  Array.from(
    { length: SAMPLES },
    (_, n) => words[Math.floor(((n + 0.5) * words.length) / SAMPLES)],
  );

/** A module for each language, so that a page loads only its room's grammar. */
function grammarModules({ id, about, grammar, lexicon }: LanguageSource): [string, string][] {
  const { name: _, stemmer, ...rules } = about;
  const plain = [
    'import { plainGrammar } from "../game/referee/plain-grammar.ts";',
    stemmer
      ? `import { stemmer } from "@orama/stemmers/${stemmer}";`
      : "const stemmer = undefined;",
    `export const grammar = plainGrammar(${json({ ...rules, locale: id, variants: lexicon.variants })}, stemmer);`,
  ];
  if (!grammar) return [[`grammar-${id}.ts`, plain.join("\n")]];
  return [
    [`grammar-${id}.ts`, `export { grammar } from "../content/${id}/grammar/index.ts";`],
    [`lexicon-${id}.json`, json(lexicon)],
  ];
}

function modulesOf(languages: LanguageSource[]): Record<string, string> {
  const pictures = readPictures();
  const decks = [
    ...languages.flatMap(({ decks }) =>
      decks.map((deck) => ({ ...deck, samples: samplesOf(deck) })),
    ),
    ...pictures.decks,
  ];
  const idsOf = (all: { id: string }[]): string[] => all.map(({ id }) => id);
  const site = readSite(idsOf(languages), idsOf(decks));
  const colours = Object.entries(accentColours(site.accent)).map(
    ([name, hex]) => `--${name}:${hex}`,
  );
  const byDeck = (value: (deck: (typeof decks)[number]) => unknown): string =>
    json(Object.fromEntries(decks.map((deck) => [deck.id, value(deck)])));
  const binaries = languages
    .filter(({ associations }) => associations)
    .map(({ id }) => `${json(id)}: () => import("../bots/compiled/${id}.bin")`);
  return {
    "site.json": json(site),
    "site.css": `:root{${colours.join(";")}}`,
    "languages.json": json(
      languages.map(({ id, about, associations }) => ({
        id,
        name: about.name,
        computers: associations,
      })),
    ),
    "decks.json": json(
      decks.map(({ id, language, name, words }) => ({ id, language, name, size: words.length })),
    ),
    // One string a deck costs a starting Worker less than thousands of short ones.
    "words.json": byDeck(({ words }) => words.join("\n")),
    "samples.json": byDeck(({ samples }) => samples),
    ...Object.fromEntries(
      Object.entries(pictures.files).map(([id, svg]) => [`picture-${id}.svg`, svg]),
    ),
    ...Object.fromEntries(decks.map(({ id, words }) => [`deck-${id}.json`, json(words)])),
    ...Object.fromEntries(languages.flatMap(grammarModules)),
    ...dailyModules(idsOf(languages)),
    "grammars.ts": [
      ...languages.map(({ id }, n) => `import { grammar as g${n} } from "./grammar-${id}.ts";`),
      `export const GRAMMARS = {${languages.map(({ id }, n) => `${json(id)}: g${n}`)}};\n`,
    ].join("\n"),
    "associations.ts": `export const ASSOCIATIONS: Record<string, () => Promise<{ default: ArrayBuffer }>> = {${binaries}};\n`,
  };
}

/**
 * Writes only what has changed, so watchers stay quiet. `extra` is a folder laid out like
 * worker/content. Throws a `ContentError` for a bad entry.
 */
export function writeRegistry(output = GENERATED, extra?: string): LanguageSource[] {
  const languages = readContent(extra ? [CONTENT, extra] : [CONTENT]);
  const modules = modulesOf(languages);
  for (const [name, text] of Object.entries(modules)) {
    const path = join(output, name);
    if (existsSync(path) && readFileSync(path, "utf8") === text) continue;
    writeWhole(path, text);
  }
  for (const name of readdirSync(output)) {
    if (!name.startsWith(".") && !(name in modules)) rmSync(join(output, name), { force: true });
  }
  return languages;
}
