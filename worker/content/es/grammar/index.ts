import { type Grammar, isOneWord } from "../../../game/referee/grammar.ts";
import { familyHeads, groupHeads, wordSet } from "../../../game/referee/lexicon.ts";
import { byMorphology, type Morphology } from "../../../game/referee/morphology.ts";
import type { SuspectReason } from "../../../game/verdict.ts";
import lists from "../../../generated/lexicon-es.json";
import { parts } from "./compounds.ts";
import { isPlural, singulars } from "./number.ts";
import { sounds, steady } from "./sound.ts";
import { stems } from "./stems.ts";

const isBound = wordSet("ex anti pro pre post vice e mc i");
const isHyphenated = wordSet(lists.hyphenated);
const genderHeads = groupHeads(lists.genders);
const spellingHeads = groupHeads(lists.spellings);

function sibling(a: string, b: string): SuspectReason | null {
  if (genderHeads(a).some((head) => genderHeads(b).includes(head))) return "gender";
  if (a[0] !== b[0] || Math.abs(a.length - b.length) > 1) return null;
  const [one = "", other = ""] = [steady(a), steady(b)].sort();
  // Only these consonants take an a for the feminine: león, doctor, inglés, juez, español.
  if (other === `${one}a`) return /^.{2,}[nrszl]$/.test(one) && one.length > 3 ? "gender" : null;
  if (one.length < 3 || one.slice(0, -1) !== other.slice(0, -1)) return null;
  const endings = one.slice(-1) + other.slice(-1);
  if (endings === "ao") return "gender";
  if (one.length < 4) return null;
  if (endings === "ae") return /(?:nt|ef|nj|en|str)e$/.test(other) ? "gender" : "inflection";
  return endings === "eo" ? "inflection" : null;
}

const morphology: Morphology = {
  singulars,
  accentIsIdle: (exact) => /(?:ón|ín|[^aeiouáéíóúnsr])$/.test(exact),
  spelling: (plain) => spellingHeads(plain)[0] ?? plain,
  sounds,
  stems,
  sibling,
  families: familyHeads(lists.families),
  parts,
};

export const grammar: Grammar = {
  fold: (text) => text.toLowerCase(),
  isArticle: wordSet("el la lo los las un una unos unas"),
  isSmall: wordSet(
    "a al con de del e el en la las lo los mi ni o para por que se sin su tu u un una unas unos y",
  ),
  isOneWord: (pieces) => isHyphenated(pieces.join("")) || isOneWord(pieces, isBound, 1),
  isPlural,
  resemblance: byMorphology(morphology),
  morphology,
};
