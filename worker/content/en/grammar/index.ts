import { type Grammar, isOneWord } from "../../../game/referee/grammar.ts";
import { familyHeads, wordSet } from "../../../game/referee/lexicon.ts";
import { byMorphology, type Morphology } from "../../../game/referee/morphology.ts";
import lists from "../../../generated/lexicon-en.json";
import { parts } from "./compounds.ts";
import { areIrregularForms, inflectionHeads } from "./inflection.ts";
import { isPlural, singulars } from "./number.ts";
import { sounds, spelling } from "./sound.ts";
import { bases, stems } from "./stems.ts";

const isBound = wordSet("anti co de ex mid non pre post pro re semi un vice self mc mac");
const isHyphenated = wordSet(lists.hyphenated);
const familyOf = familyHeads(lists.families);

const morphology: Morphology = {
  singulars,
  accentIsIdle: () => false,
  spelling,
  sounds,
  stems,
  sibling: (a, b) => (areIrregularForms(a, b) ? "inflection" : null),
  families: (plain) => [...familyOf(plain), ...bases(plain).flatMap(inflectionHeads)],
  parts,
};

export const grammar: Grammar = {
  fold: (text) => text.toLowerCase(),
  isArticle: wordSet("a an the"),
  isSmall: wordSet("a an and as at by for from in is it my n o of on or the to with your"),
  isOneWord: (pieces) => isHyphenated(pieces.join("")) || isOneWord(pieces, isBound, 1),
  isPlural,
  resemblance: byMorphology(morphology),
  morphology,
};
