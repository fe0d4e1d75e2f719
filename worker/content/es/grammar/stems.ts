import { lazy, wordSet, words } from "../../../game/referee/lexicon.ts";
import { addStem, GUESS, type Stems, VERB } from "../../../game/referee/morphology.ts";
import { withoutAccents } from "../../../game/referee/text.ts";
import type { SuspectReason } from "../../../game/verdict.ts";
import lists from "../../../generated/lexicon-es.json";
import { AFTER_SHORT_ROOT, FRAMING_PREFIXES, PREFIXES, SUFFIXES } from "./affixes.ts";
import { steady } from "./sound.ts";

export const isOpaque = wordSet(lists.opaque);

const spelt = (list: string): string[] => words(list).map((affix) => steady(withoutAccents(affix)));
const genders = (suffix: string): string[] => [suffix, suffix.replace(/o$/, "a")];

const tables = lazy(() => {
  const suffixes = new Map<string, SuspectReason>();
  for (const [reason, list] of SUFFIXES) {
    for (const suffix of spelt(list).flatMap(genders)) {
      if (!suffixes.has(suffix)) suffixes.set(suffix, reason);
    }
  }
  return {
    suffixes,
    short: new Set(spelt(AFTER_SHORT_ROOT).flatMap(genders)),
    prefixes: spelt(PREFIXES),
    framing: spelt(FRAMING_PREFIXES),
  };
});

/** A stressed ie or ue goes back to e or o when a suffix takes the stress: diente, dentista. */
export function unstressed(root: string): string {
  return root.replace(/(ie|ue)(?=[^aeiou])/, (pair) => (pair === "ie" ? "e" : "o"));
}

function rootsOf(word: string): string[] {
  const root = word.replace(/(?<=..)[aeo]$/, "");
  // The h is only there to carry the diphthong: huérfano, orfanato.
  return [word, root, unstressed(root), unstressed(root.replace(/^hue(?=..)/, "ue"))];
}

/** What a stem may have been before the suffix softened it: mágico is from mago. */
function variants(stem: string, suffix: string): string[] {
  if (!/^[ie]/.test(suffix)) return [stem];
  // With its diaeresis folded away, agüita reads as if its u were silent.
  if (stem.endsWith("g")) return [stem, `${stem}u`];
  if (stem.length < 3) return [stem];
  if (suffix === "ense") return [stem, stem.replace(/z$/, "k")];
  return [
    stem,
    stem
      .replace(/j$/, "g")
      .replace(/(?<=i)z$/, "k")
      .replace(/bil$/, "bl"),
  ];
}

function strip(stems: Stems, word: string, depth: number): void {
  const { suffixes, short } = tables();
  for (let cut = Math.max(2, word.length - 9); cut < word.length - 1; cut++) {
    const suffix = word.slice(cut);
    const reason = suffixes.get(suffix);
    if (!reason || (cut === 2 && (depth > 1 || !short.has(suffix)))) continue;
    const stem = word.slice(0, cut);
    if (!/[aeiou]/.test(stem)) continue;
    for (const form of variants(stem, suffix)) {
      addStem(stems, form, depth, depth === 1 ? reason : "derived");
    }
    // A second suffix lost its vowel to the first: pan-ader(o)-ía, nacion-al-izar.
    if (depth === 1 && cut > 4) for (const end of ["", "o", "e"]) strip(stems, stem + end, 2);
    if (depth === 1 && cut > 4 && stem.endsWith("e"))
      addStem(stems, stem.slice(0, -1), 2, "derived");
  }
}

function addPrefixed(stems: Stems, word: string): void {
  const { prefixes, framing } = tables();
  for (const prefix of prefixes) {
    const rest = word.slice(prefix.length).replace(/^rr/, "r");
    if (!word.startsWith(prefix) || rest.length < (prefix.length > 3 ? 3 : 4)) continue;
    if (prefix === "i" && !/^i(?:l|rr)/.test(word)) continue;
    addStem(stems, rest, 1, "derived");
  }
  for (const prefix of new Set([...framing, ...prefixes.filter(({ length }) => length > 3)])) {
    if (!word.startsWith(prefix)) continue;
    const inner: Stems = new Map();
    strip(inner, word.slice(prefix.length).replace(/^rr/, "r"), 1);
    const verbal = /(?:[aei]r|[ai]d[oa]|miento|zion|aje|dor)$/.test(word);
    for (const [stem, { depth }] of inner) {
      if (stem.length >= (verbal && depth === 1 ? 3 : 4)) addStem(stems, stem, 2, "derived");
    }
  }
}

/** The stem of an infinitive is a root: its other forms hang from it, with or without a suffix. */
function addVerb(stems: Stems, word: string): void {
  const stem = /^(.{3,}|.u)[aei]r(?:se)?$/.exec(word)?.[1];
  if (!stem) return;
  const raised = stem.replace(/e(?=[^aeiou]+$)/, "i").replace(/o(?=[^aeiou]+$)/, "u");
  const forms = word.includes("ir", stem.length) ? [stem, raised] : [stem];
  if (/[aeou]$/.test(stem)) forms.push(`${stem}y`);
  forms.push(stem.replace(/j$/, "g"));
  for (const form of forms) stems.set(form, { depth: VERB, reason: "inflection" });
}

export function stems(lemmas: readonly string[]): Stems {
  const found: Stems = new Map();
  const opaque = lemmas.some(isOpaque);
  for (const word of lemmas.map(steady)) {
    if (!opaque) {
      strip(found, word, 1);
      addPrefixed(found, word);
      addVerb(found, word);
      for (let cut = 5; cut <= word.length - 3; cut++) {
        addStem(found, word.slice(0, cut), GUESS, "derived");
      }
      const adjective = /^(.{3,}?)a?mente$/.exec(word)?.[1];
      if (adjective) addStem(found, adjective.replace(/e$/, ""), 1, "derived");
    }
    for (const root of rootsOf(word)) addStem(found, root, 0, "derived");
    // A final en turns to in before a suffix: crimen, criminal.
    if (/.{3}[mj]en$/.test(word)) addStem(found, `${word.slice(0, -2)}in`, 0, "derived");
    const bare = word.replace(/(?<=.{4})(?:i[ao]|us|is)$/, "");
    if (!found.has(bare)) addStem(found, bare, 0, "derived");
  }
  return found;
}
