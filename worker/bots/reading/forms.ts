/** Reading one word as itself, or as a form of a known one. */
import type { Knowledge } from "../knowledge.ts";
import { inDictionary, keyOf, massOf, spellingOf, termsWithKey } from "../terms.ts";
import { addTerm, KEPT, type Meaning, relativesOf } from "./relatives.ts";

export interface Reading {
  meaning: Meaning;
  /** How likely it is that this was meant, up to 1. */
  sureness: number;
  /** What the text was taken for, where that is in doubt. */
  as?: string;
  /** It takes the text for a misspelling. */
  slip?: boolean;
}

/** The mass of a term that has a line of its own, and needs no help from its relatives. */
export const WELL_KNOWN = 7;

export const massOfMeaning = (knowledge: Knowledge, meaning: Meaning): number =>
  [...meaning].reduce((sum, [term, share]) => sum + share * massOf(knowledge, term), 0);

/** The terms spelt so. Accents may be missing or wrong, unless that makes another real word. */
function spelt(knowledge: Knowledge, word: string): number[] {
  const terms = termsWithKey(knowledge, keyOf(word));
  const written = (term: number): string => spellingOf(knowledge, term).toLowerCase();
  const exact = terms.filter((term) => written(term).replace(/[ '.,&-]/g, "") === word);
  if (exact.some((term) => massOf(knowledge, term) >= WELL_KNOWN)) return exact;
  if (!inDictionary(knowledge, word)) return terms;
  // A rare word is more often a common one typed without its accent, but ñ is another letter.
  return exact.length
    ? exact
    : terms.filter((term) => written(term).includes("ñ") === word.includes("ñ"));
}

/** Whether the web, too, takes two terms for kin: col and cole only look it. */
function keepCompany({ web: { starts, others } }: Knowledge, a: number, b: number): boolean {
  const near = new Set(others.subarray(starts[a], starts[a + 1]));
  if (near.has(b)) return true;
  const shared = others.subarray(starts[b], starts[b + 1]).filter((term) => near.has(term));
  return shared.length > near.size / 8;
}

/** The word by its closest relatives alone. */
function byFamily(knowledge: Knowledge, relatives: [number, number][], listed: boolean): Reading[] {
  // A word with an entry of its own is not another that merely ends differently: porra and porro.
  const kin = relatives.filter(([, kept]) => !listed || kept !== KEPT.ending);
  const [closest] = kin.sort(
    (a, b) => b[1] - a[1] || massOf(knowledge, b[0]) - massOf(knowledge, a[0]),
  );
  if (!closest) return [];
  const [first, most] = closest;
  const meaning: Meaning = new Map(kin.map(([term, kept]) => [term, (kept / most) ** 4]));
  const plain = most === KEPT.inflection && !listed;
  return [
    { meaning, sureness: (1 + most) / 2, as: plain ? undefined : spellingOf(knowledge, first) },
  ];
}

/** The word itself comes first, if it is known. The better it is, the less its family adds. */
export function readForms(knowledge: Knowledge, word: string): Reading[] {
  const key = keyOf(word);
  const relatives = [...relativesOf(knowledge, word)].filter(
    ([term]) => knowledge.keys[term] !== key,
  );
  const numbers = relatives.flatMap(([term, kept]) => (kept === KEPT.number ? [term] : []));
  const terms = spelt(knowledge, word);
  const same = [...terms, ...numbers];
  const listed = inDictionary(knowledge, word);
  if (!same.length) return byFamily(knowledge, relatives, listed);

  const meaning: Meaning = new Map(same.map((term) => [term, 1]));
  const mass = massOfMeaning(knowledge, meaning);
  const help = WELL_KNOWN / (WELL_KNOWN + mass);
  for (const [term, kept] of relatives) {
    const isForm = kept === KEPT.inflection && mass < WELL_KNOWN;
    if (isForm || same.some((own) => keepCompany(knowledge, own, term)))
      addTerm(meaning, term, kept * help);
  }
  const [first] = terms.map((term) => spellingOf(knowledge, term));
  const accented = listed && terms.length === 1 && word === key && /[^ -~]/.test(first ?? "");
  const itself = { meaning, sureness: 1, as: accented ? first : undefined };
  return mass < WELL_KNOWN ? [itself, ...byFamily(knowledge, relatives, true)] : [itself];
}
