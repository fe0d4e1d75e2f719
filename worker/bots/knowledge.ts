/** The compiled web of associations of one language. */
import type { Language } from "../game/types.ts";

/** The sections of the file, in order. A term is any known word, numbered in the order of its key. */
export const SECTIONS = {
  /** Every term as `keyOf` gives it, a line each. */
  keys: Uint8Array,
  /** The same terms as they are spelt. A line is empty where that is the key. */
  spellings: Uint8Array,
  /** 1 for a term that a spymaster may give. */
  givable: Uint8Array,
  /** Each link is stored once, with the earlier of its terms: this many for each. */
  pairCounts: Uint16Array,
  /** The later term, as its distance from the one before, which compresses well. */
  pairSteps: Uint16Array,
  pairStrengths: Uint8Array,
  /** The roots of the terms, sorted, a line each, and the term that each belongs to. */
  roots: Uint8Array,
  rootTerms: Uint16Array,
  /** A Bloom filter of a spelling dictionary. */
  dictionary: Uint8Array,
};

/** The byte that stands for a strength of 1. Few steps keep the file small. */
export const FULL = 20;

export type SectionName = keyof typeof SECTIONS;
export const SECTION_NAMES = Object.keys(SECTIONS) as SectionName[];
type Sections = { [Name in SectionName]: InstanceType<(typeof SECTIONS)[Name]> };

/** Links run both ways. Those of a term lie from `starts[term]` to `starts[term + 1]`. */
export interface Web {
  starts: Uint32Array;
  others: Uint16Array;
  strengths: Uint8Array;
  /** The sum of each term's strengths. */
  masses: Float32Array;
  /** What a path keeps as it passes through each term: a word that fits everything says little. */
  passes: Float32Array;
}

export interface Knowledge extends Pick<Sections, "givable" | "rootTerms" | "dictionary"> {
  language: Language;
  keys: string[];
  spellings: string[];
  roots: string[];
  web: Web;
}

const HUB_DAMPING = 0.7;

function weave({ pairCounts, pairSteps, pairStrengths }: Sections): Web {
  const size = pairCounts.length;
  const eachPair = (visit: (a: number, b: number, pair: number) => void): void => {
    for (let a = 0, pair = 0; a < size; a++) {
      for (let b = a, end = pair + (pairCounts[a] ?? 0); pair < end; pair++) {
        b += pairSteps[pair] ?? 0;
        visit(a, b, pair);
        visit(b, a, pair);
      }
    }
  };
  const starts = new Uint32Array(size + 1);
  eachPair((a) => {
    starts[a] = (starts[a] ?? 0) + 1;
  });
  for (let a = 1; a <= size; a++) starts[a] = (starts[a] ?? 0) + (starts[a - 1] ?? 0);
  const others = new Uint16Array(2 * pairSteps.length);
  const strengths = new Uint8Array(others.length);
  const masses = new Float32Array(size);
  // Each term's links fill from its end, which leaves `starts` at their beginning.
  eachPair((a, b, pair) => {
    const at = (starts[a] ?? 0) - 1;
    starts[a] = at;
    others[at] = b;
    strengths[at] = pairStrengths[pair] ?? 0;
    masses[a] = (masses[a] ?? 0) + (pairStrengths[pair] ?? 0) / FULL;
  });
  const passes = masses.map((mass) => (mass + 5) ** -HUB_DAMPING);
  return { starts, others, strengths, masses, passes };
}

/** The file opens with the length of each section, and each starts on a multiple of four bytes. */
export function openKnowledge(language: Language, file: ArrayBuffer): Knowledge {
  const lengths = new Uint32Array(file, 0, SECTION_NAMES.length);
  let offset = lengths.byteLength;
  const sections = Object.fromEntries(
    SECTION_NAMES.map((name, index) => {
      const section = new SECTIONS[name](file, offset, lengths[index]);
      offset += padded(section.byteLength);
      return [name, section];
    }),
  ) as Sections;
  const lines = (bytes: Uint8Array): string[] => new TextDecoder().decode(bytes).split("\n");
  const { givable, rootTerms, dictionary } = sections;
  return {
    language,
    keys: lines(sections.keys),
    spellings: lines(sections.spellings),
    roots: lines(sections.roots),
    givable,
    rootTerms,
    dictionary,
    web: weave(sections),
  };
}

export const padded = (bytes: number): number => Math.ceil(bytes / 4) * 4;
