/** Weighs all that the files say of two words into one strength for their link. */
import { keyOf } from "../../worker/bots/terms.ts";
import type { Data, Entry, Kind } from "./data.ts";

export interface Term {
  key: string;
  spelling: string;
  /** A spymaster may give it. */
  givable: boolean;
  /** What its own lines say of other terms. */
  links: Map<Term, number>;
}

/** The strength of each grade's first word, and how much weaker its last one is. */
const SCALES: Record<Kind, { grades: number[]; fade: number }> = {
  web: { grades: [0.8], fade: 0.3 },
  cards: { grades: [0.8, 0.52, 0.3], fade: 0.12 },
  clues: { grades: [0.85, 0.58, 0.38], fade: 0.05 },
  words: { grades: [0.85, 0.58, 0.38], fade: 0.05 },
};
/** How much a second line that names the same link adds to the first. */
const AGREEMENT = 0.7;
/** A word that fewer lines name is too rare to give as a clue. */
const FAMILIAR = 2;

const together = (a: number, b: number): number =>
  Math.max(a, b) + AGREEMENT * Math.min(a, b) * (1 - Math.max(a, b));

/** In the order of their keys. */
export function weighTerms(data: Data): Term[] {
  const terms = new Map<string, Term & { named: number; capitals: number }>();
  const termOf = (word: string, cased: boolean): Term & { named: number } => {
    const lower = word.toLowerCase();
    const id = lower.replace(/[_'.,&-]/g, "");
    const term = terms.get(id) ?? {
      key: keyOf(id),
      spelling: lower,
      givable: false,
      links: new Map(),
      named: 0,
      capitals: 0,
    };
    terms.set(id, term);
    // A word is a name if it is mostly written as one.
    if (cased) term.capitals += word === lower ? -1 : 1;
    if (cased && term.capitals > 0 === (word !== lower)) term.spelling = word;
    return term;
  };
  const add = (kind: Kind, { head, grades }: Entry): void => {
    const from = termOf(head, kind !== "cards");
    const { grades: strengths, fade } = SCALES[kind];
    if (kind === "web" || kind === "clues") from.givable = true;
    grades.forEach((words, grade) => {
      words.forEach((word, at) => {
        const to = termOf(word, kind === "web");
        const strength = (strengths[grade] ?? 0) - (fade * at) / words.length;
        if (to !== from) from.links.set(to, together(from.links.get(to) ?? 0, strength));
        to.named++;
      });
    });
  };
  for (const kind of Object.keys(SCALES) as Kind[])
    for (const entry of data[kind]) add(kind, entry);

  const unsaid = new Set([...data.rude, ...data.words.map(({ head }) => head)].map(keyOf));
  const sorted = [...terms.values()].sort((a, b) => Number(a.key > b.key) - Number(a.key < b.key));
  return sorted.map((term) => {
    // Several words, an acronym or a digit would need a house rule.
    const isPlain = /^\p{L}\p{Ll}{2,}$/u.test(term.spelling);
    const isRude = unsaid.has(term.key) || unsaid.has(term.key.replace(/e?s$/, ""));
    term.givable &&= isPlain && !isRude && term.named >= FAMILIAR;
    term.spelling = term.spelling.replaceAll("_", " ");
    return term;
  });
}

/** For each term, its links to later ones, in order, as the later term's number and a strength. */
export function pairsOf(terms: readonly Term[]): [number, number][][] {
  const numbers = new Map(terms.map((term, number) => [term, number]));
  const pairs = terms.map((): [number, number][] => []);
  terms.forEach((term, a) => {
    for (const [other, strength] of term.links) {
      const b = numbers.get(other) ?? 0;
      const back = other.links.get(term);
      if (a < b) pairs[a]?.push([b, together(strength, back ?? 0)]);
      else if (back === undefined) pairs[b]?.push([a, strength]);
    }
  });
  return pairs.map((row) => row.sort(([a], [b]) => a - b));
}
