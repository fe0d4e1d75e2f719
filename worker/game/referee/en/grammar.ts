import type { Grammar } from "../grammar.ts";
import { familyHeads, wordSet } from "../lexicon.ts";
import { parts } from "./compounds.ts";
import { FAMILIES } from "./families.ts";
import { areIrregularForms, inflectionHeads } from "./inflection.ts";
import { isPlural, singulars } from "./number.ts";
import { sounds, spelling } from "./sound.ts";
import { bases, stems } from "./stems.ts";

const isBound = wordSet("anti co de ex mid non pre post pro re semi un vice self mc mac");
const isHyphenated = wordSet(`
pingpong hiphop zigzag wifi scifi hifi cocacola kungfu walkietalkie flipflop ticktock tictactoe
seesaw merrygoround motherinlaw fatherinlaw sisterinlaw brotherinlaw soninlaw daughterinlaw
jackolantern checkin makeup popup youtube whatsapp tiktok playstation spiderman pacman
`);
const familyOf = familyHeads(FAMILIES);

export const ENGLISH: Grammar = {
  isSmall: wordSet("a an and as at by for from in is it my n o of on or the to with your"),
  isOneWord: (pieces) =>
    isHyphenated(pieces.join("")) ||
    new Set(pieces).size === 1 ||
    pieces.filter((piece) => !isBound(piece) && !/^(?:.|\d+)$/.test(piece)).length < 2,
  isPlural,
  singulars,
  accentIsIdle: () => false,
  spelling,
  sounds,
  stems,
  sibling: (a, b) => (areIrregularForms(a, b) ? "inflection" : null),
  families: (plain) => [...familyOf(plain), ...bases(plain).flatMap(inflectionHeads)],
  parts,
};
