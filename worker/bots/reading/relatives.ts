import type { Knowledge } from "../knowledge.ts";
import { keyOf, termsStartingWith, termsWithKey } from "../terms.ts";
import { ENDINGS, type Endings, isListed } from "./endings.ts";

/** The terms that a text may stand for, each with how sure that is, up to 1. */
export type Readings = Map<number, number>;

export function addReading(readings: Readings, term: number, sureness: number): void {
  if (sureness > (readings.get(term) ?? 0)) readings.set(term, sureness);
}

const SHORTEST_STEM = 3;
const LONGEST_ENDING = 8;

/** What is left of a word's meaning after each step towards a relative. */
const KEPT = { plural: 0.97, inflection: 0.92, derivation: 0.8, stemChange: 0.9, shortStem: 0.85 };

function keptBy(ending: string, endings: Endings): number {
  if (!ending) return 1;
  if (isListed(endings.inflections, ending)) return KEPT.inflection;
  return isListed(endings.derivations, ending) ? KEPT.derivation : 0;
}

function stemsOf(key: string, endings: Endings): Map<string, number> {
  const stems = new Map<string, number>();
  for (let end = Math.max(SHORTEST_STEM, key.length - LONGEST_ENDING); end <= key.length; end++) {
    const stem = key.slice(0, end);
    const kept = keptBy(key.slice(end), endings) * (end === SHORTEST_STEM ? KEPT.shortStem : 1);
    if (!kept) continue;
    stems.set(stem, kept);
    for (const [pattern, replacement] of endings.stemChanges) {
      const changed = stem.replace(pattern, replacement);
      if (!stems.has(changed)) stems.set(changed, kept * KEPT.stemChange);
    }
  }
  return stems;
}

function isPluralOf(plural: string, singular: string): boolean {
  if (plural === `${singular}s`) return true;
  if (singular.endsWith("y") && plural === `${singular.slice(0, -1)}ies`) return true;
  return (
    plural === `${singular}es` ||
    (singular.endsWith("z") && plural === `${singular.slice(0, -1)}ces`)
  );
}

/** The terms that are other forms of a word, or come from its stem. */
export function relativesOf(knowledge: Knowledge, key: string): Readings {
  const endings = ENDINGS[knowledge.language];
  const readings: Readings = new Map();
  for (const [stem, kept] of stemsOf(key, endings)) {
    for (const term of termsStartingWith(knowledge, stem)) {
      const other = keyOf(knowledge, term);
      if (other === key) continue;
      const plural = isPluralOf(key, other) || isPluralOf(other, key);
      addReading(
        readings,
        term,
        plural ? KEPT.plural : kept * keptBy(other.slice(stem.length), endings),
      );
    }
  }
  const at = endings.irregular.indexOf(` ${key}:`);
  const base =
    at < 0
      ? ""
      : endings.irregular
          .slice(at + key.length + 2)
          .split(" ", 1)
          .join();
  for (const term of termsWithKey(knowledge, base)) addReading(readings, term, KEPT.plural);
  return readings;
}
