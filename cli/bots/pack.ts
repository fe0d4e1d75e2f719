/** Writes the file that worker/bots/knowledge.ts opens. */
import {
  FULL,
  padded,
  SECTION_NAMES,
  SECTIONS,
  type SectionName,
} from "../../worker/bots/knowledge.ts";
import { rootsOf } from "../../worker/bots/reading/relatives.ts";
import { DICTIONARY_BYTES, dictionaryBits } from "../../worker/bots/terms.ts";
import type { Language } from "../../worker/game/types.ts";
import type { Data } from "./data.ts";
import { pairsOf, weighTerms } from "./links.ts";

/** Terms are numbered in 16 bits. */
const MOST_TERMS = 2 ** 16;

const lines = (words: string[]): Uint8Array => new TextEncoder().encode(words.join("\n"));

function filterOf(words: readonly string[]): Uint8Array {
  const filter = new Uint8Array(DICTIONARY_BYTES);
  for (const word of words) {
    for (const bit of dictionaryBits(word))
      filter[bit >> 3] = (filter[bit >> 3] ?? 0) | (1 << (bit & 7));
  }
  return filter;
}

export function pack(language: Language, data: Data, dictionary: readonly string[]): Buffer {
  const terms = weighTerms(data);
  if (terms.length > MOST_TERMS) throw new Error(`${language} has over ${MOST_TERMS} words`);
  const pairs = pairsOf(terms);
  const roots = terms
    .flatMap(({ spelling, links }, term) =>
      // No word is a form of a name, or of a word with no line of its own.
      links.size && /^\p{Ll}+$/u.test(spelling)
        ? rootsOf(language, spelling).map((root) => ({ root, term }))
        : [],
    )
    .sort((a, b) => Number(a.root > b.root) - Number(a.root < b.root));

  const values: Record<SectionName, ArrayLike<number>> = {
    keys: lines(terms.map(({ key }) => key)),
    spellings: lines(terms.map(({ key, spelling }) => (spelling === key ? "" : spelling))),
    givable: terms.map(({ givable }) => Number(givable)),
    pairCounts: pairs.map((row) => row.length),
    pairSteps: pairs.flatMap((row, a) => row.map(([b], at) => b - (row[at - 1]?.[0] ?? a))),
    pairStrengths: pairs.flatMap((row) => row.map(([, strength]) => Math.round(FULL * strength))),
    roots: lines(roots.map(({ root }) => root)),
    rootTerms: roots.map(({ term }) => term),
    dictionary: filterOf(dictionary),
  };
  const sections = SECTION_NAMES.map((name) => new SECTIONS[name](values[name]));
  const header = Uint32Array.from(sections, (section) => section.length);
  return Buffer.concat(
    [header, ...sections].map(({ buffer }) =>
      Buffer.concat([new Uint8Array(buffer)], padded(buffer.byteLength)),
    ),
  );
}
