import type { SuspectReason } from "../../verdict.ts";
import type { Grammar } from "../grammar.ts";
import { familyHeads, groupHeads, wordSet } from "../lexicon.ts";
import { parts } from "./compounds.ts";
import { FAMILIES } from "./families.ts";
import { isPlural, singulars } from "./number.ts";
import { sounds, steady } from "./sound.ts";
import { stems } from "./stems.ts";
import { GENDERS, SPELLINGS } from "./variants.ts";

const isBound = wordSet("ex anti pro pre post vice e mc i");
const isHyphenated = wordSet(`
pingpong hiphop tictac zigzag wifi cocacola vietnam sanseacabo kungfu walkietalkie youtube whatsapp
tiktok playstation spiderman pacman
`);
const genderHeads = groupHeads(GENDERS);
const spellingHeads = groupHeads(SPELLINGS);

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

export const SPANISH: Grammar = {
  isSmall: wordSet(
    "a al con de del e el en la las lo los mi ni o para por que se sin su tu u un una y",
  ),
  isOneWord: (pieces) =>
    isHyphenated(pieces.join("")) ||
    new Set(pieces).size === 1 ||
    pieces.filter((piece) => !isBound(piece) && !/^(?:.|\d+)$/.test(piece)).length < 2,
  isPlural,
  singulars,
  accentIsIdle: (exact) => /(?:ón|ín|[^aeiouáéíóúnsr])$/.test(exact),
  spelling: (plain) => spellingHeads(plain)[0] ?? plain,
  sounds,
  stems,
  sibling,
  families: familyHeads(FAMILIES),
  parts,
};
