import { lazy, wordSet, words } from "../../../game/referee/lexicon.ts";
import { addStem, GUESS, type Stems } from "../../../game/referee/morphology.ts";
import type { SuspectReason } from "../../../game/verdict.ts";
import lists from "../../../generated/lexicon-en.json";
import { AFTER_SHORT_WORD, PREFIXES, SUFFIXES } from "./affixes.ts";

export const isOpaque = wordSet(lists.opaque);

const fitsShortWord = wordSet(AFTER_SHORT_WORD);
const prefixes = lazy(() => words(PREFIXES));
const suffixes = lazy(
  () => new Map(SUFFIXES.flatMap(([reason, list]) => words(list).map((end) => [end, reason]))),
);

/** A short word like this doubles its consonant before a vowel, so hoping is not from hop. */
const DOUBLES = /^[^aeiou]*[aeiou][^aeiouwxy]$/;

/** The words that a stem may have been before the suffix changed its spelling. */
function restore(stem: string, suffix: string): string[] {
  const found = stem.endsWith("i") ? [`${stem.slice(0, -1)}y`] : [];
  if (suffix === "ly") found.push(`${stem}le`, `${stem}l`);
  if (suffix === "cy") found.push(`${stem}t`, `${stem}te`);
  if (!/^[aeiouy]/.test(suffix)) return [...found, stem];
  if (!DOUBLES.test(stem) || suffix === "eous") found.push(stem);
  if (/([^aeiou])\1$|ick$/.test(stem)) found.push(stem.slice(0, -1));
  if (/[^aeiou]r$/.test(stem)) found.push(`${stem.slice(0, -1)}er`, `${stem.slice(0, -1)}or`);
  if (/(?:[bcg]ul|bil)$/.test(stem)) found.push(`${stem.slice(0, -2)}le`);
  if (suffix === "ing" && /^.y$/.test(stem)) found.push(`${stem.charAt(0)}ie`);
  if (suffix === "ion") found.push(stem.replace(/s$/, "de"), stem.replace(/ss$/, "t"));
  if (/^(?:ent|ant|enc|anc)$/.test(stem.slice(-3))) found.push(`${stem.slice(0, -1)}ce`);
  return [...found, `${stem}e`];
}

function strip(stems: Stems, word: string, depth: number): void {
  // In toy and day the y belongs to the vowel.
  if (isOpaque(word) || /^.[aeiou]y$/.test(word)) return;
  for (let cut = Math.max(2, word.length - 9); cut < word.length; cut++) {
    const suffix = word.slice(cut);
    const reason: SuspectReason | undefined = suffixes().get(suffix);
    const stem = word.slice(0, cut);
    if (!reason || !/[aeiouy]/.test(stem)) continue;
    for (const base of restore(stem, suffix)) {
      if (base.length < 3 && !/^(?:go|do|ox|be)$/.test(base)) continue;
      if ((base.length < 4 || cut < 4) && !fitsShortWord(suffix)) continue;
      addStem(stems, base, depth, depth === 1 ? reason : "derived");
      if (depth < 3 && base.length > 4) strip(stems, base, depth + 1);
    }
  }
}

/** The word itself, and the words that it is one suffix away from. */
export function bases(word: string): string[] {
  const found: Stems = new Map();
  if (/(?:e[rdn]|ing|y)$/.test(word)) strip(found, word, 3);
  return [word, ...found.keys()];
}

export function stems(lemmas: readonly string[]): Stems {
  const found: Stems = new Map();
  for (const word of lemmas) {
    addStem(found, word, 0, "derived");
    strip(found, word, 1);
    // Learned words drop their ending before a suffix: volcan-ic, histor-ian, bacteri-al.
    const root = word.replace(/(?<=.{4})(?:[aoy]|um|us|is)$/, "");
    if (!found.has(root)) addStem(found, root, 0, "derived");
    if ([...found.keys()].some(isOpaque)) continue;
    for (let cut = 5; cut <= word.length - 3; cut++) {
      addStem(found, word.slice(0, cut), GUESS, "derived");
    }
    for (const prefix of prefixes()) {
      if (!word.startsWith(prefix)) continue;
      const rest = word.slice(prefix.length);
      if (rest.length < (prefix.length > 2 || /^(?:un|re|up)$/.test(prefix) ? 3 : 4)) continue;
      addStem(found, rest, 1, "derived");
      if (rest.length > 4) strip(found, rest, 2);
    }
  }
  return found;
}
