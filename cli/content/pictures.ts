/** The picture decks: one list of icons, dealt one a card or two. */
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { PAIRS, PICTURES, pairOf } from "../../worker/content/pictures.ts";
import { CONTENT, ContentError } from "./read-content.ts";
import { readDeck } from "./read-deck.ts";

const PACKAGE = "@iconify-json/fluent-emoji-flat";
const CREDIT = "<!-- Fluent Emoji. Copyright (c) Microsoft Corporation. MIT License. -->";

/** Pictures that read well alone, and in the pairs that they make from first to last. */
const SAMPLES = ["octopus", "penguin", "castle", "cactus", "top-hat", "snail", "pizza", "rocket"];

export interface PictureDeck {
  id: string;
  language: null;
  name: string;
  words: string[];
  samples: string[];
}

/** The decks, and each picture's SVG file by its id. Throws a `ContentError` for a bad entry. */
export function readPictures(): { decks: PictureDeck[]; files: Record<string, string> } {
  const fail = (line: number, problem: string): never => {
    throw new ContentError(`worker/content/pictures.txt:${line}: ${problem}.`);
  };
  const bytes = readFileSync(join(CONTENT, "pictures.txt"));
  const { name, words } = readDeck(bytes, "en", fail);
  const { icons }: { icons: Record<string, { body: string }> } = createRequire(import.meta.url)(
    `${PACKAGE}/icons.json`,
  );
  const lineOf = (id: string): number => bytes.toString().split(/\r?\n/).indexOf(id) + 1;
  const svgOf = (id: string): string => {
    const body = icons[id]?.body ?? fail(lineOf(id), `${PACKAGE} has no icon "${id}"`);
    return `<svg xmlns="http://www.w3.org/2000/svg" width="32" height="32" viewBox="0 0 32 32">${CREDIT}${body}</svg>`;
  };
  const singles = SAMPLES.slice(0, SAMPLES.length / 2);
  const pairs = singles.map((rider, n) => pairOf(rider, SAMPLES[singles.length + n] ?? rider));
  return {
    decks: [
      { id: PICTURES, language: null, name, words, samples: singles },
      { id: PAIRS, language: null, name: `${name}, two a card`, words, samples: pairs },
    ],
    files: Object.fromEntries(words.map((id) => [id, svgOf(id)])),
  };
}
