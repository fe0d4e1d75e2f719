import { type Rewrites, rewrite } from "../../../game/referee/lexicon.ts";

/** One letter for each consonant whose spelling follows the next vowel: barco, barquito. */
const STEADY: Rewrites = [
  [/c(?=[ei])/g, "z"],
  [/qu|c(?!h)/g, "k"],
  [/g(?=[ei])/g, "j"],
  [/gu(?=[ei])/g, "g"],
];

/** Seseo and yeísmo included: most speakers have one or both. */
const SPOKEN: Rewrites = [
  [/^hi(?=[aeo])/, "y"],
  [/^(?:hu|w)(?=[aeio])/, "gu"],
  [/(?<![cs])h|(?<=^des)h/g, ""],
  [/^ps/, "s"],
  [/v/g, "b"],
  [/nb/g, "mb"],
  [/ll/g, "y"],
  [/y(?![aeiou])/g, "i"],
  [/x(?![aeiou])|z/g, "s"],
  [/x/g, "ks"],
  [/([^r])\1/g, "$1"],
];

export function steady(plain: string): string {
  return rewrite(plain, STEADY);
}

export function sounds(plain: string): string[] {
  return [rewrite(steady(plain), SPOKEN)];
}
