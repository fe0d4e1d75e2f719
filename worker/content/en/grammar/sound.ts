import { groupHeads, type Rewrites, rewrite } from "../../../game/referee/lexicon.ts";
import lists from "../../../generated/lexicon-en.json";

/** Only spellings that nearly always sound the same. The lexicon has the capricious ones. */
const SPOKEN: Rewrites = [
  [/ñ/g, "n"],
  [/^[kg]n/, "n"],
  [/^wr|^rh/, "r"],
  [/^wh(?!o)/, "w"],
  [/^ps|^sc(?=[ei])|c(?=[eiy])/g, "s"],
  [/ph/g, "f"],
  [/(?<=[rs])que$/, "k"],
  [/^gu(?=i)/, "g"],
  [/(?<=[^aeiouy])[iu]r(?=[^aeiouyr]|$)/, "er"],
  [/ck|c(?!h)/g, "k"],
  [/x/g, "ks"],
  [/(?<=[aeiou])ze$/, "se"],
  [/m[bn]$/, "m"],
  [/ight$/, "ite"],
  [/ai([dlmnrstz])$/, "a$1e"],
  [/oa([dklmnrt])$/, "o$1e"],
  [/ea(?=[klmnp]$|ch$)/, "ee"],
  [/([bdfglmnprtz])\1$/, "$1"],
];

const BRITISH: Rewrites = [
  [/(?<=..[^aeiouft])our(?=$|ite|ful|hood|ing|ed)/, "or"],
  [/(?<=..[tb])re$/, "er"],
  [/(?<=...[iy])s(?=e$|ation$|ing$|ed$)/, "z"],
  [/(?<=...)ogue$/, "og"],
  [/(?<=[aeiou].+e)ll(?=er$|ing$|ed$)/, "l"],
];

const homophoneHeads = groupHeads(lists.homophones);
const spellingHeads = groupHeads(lists.spellings);

export function sounds(plain: string): string[] {
  return [rewrite(plain, SPOKEN), ...homophoneHeads(plain).map((head) => `=${head}`)];
}

export function spelling(plain: string): string {
  return spellingHeads(plain)[0] ?? rewrite(plain, BRITISH);
}
