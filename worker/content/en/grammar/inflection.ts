import { groupHeads, type Rewrites, wordSet } from "../../../game/referee/lexicon.ts";
import lists from "../../../generated/lexicon-en.json";
import { isPart } from "./compounds.ts";

export const inflectionHeads = groupHeads(lists.irregular);

const isPrefix = wordSet("be dor for fore inter mis pre re un up with");

/** Singular endings and their plurals in words borrowed from Latin, Greek and French. */
const BORROWED: Rewrites = [
  [/(?<=.{3})us$/, "i"],
  [/(?<=.{3})um$|(?<=.{5})on$/, "a"],
  [/(?<=.{3})a$/, "ae"],
  [/(?<=.{3})ma$/, "mata"],
  [/(?<=..[sx])is$/, "es"],
  [/(?<=.{3})[ei]x$/, "ices"],
  [/(?<=.{3})nx$/, "nges"],
  [/eau$/, "eaux"],
];

function isBorrowedPlural(plural: string, singular: string): boolean {
  return BORROWED.some(([ending, to]) => singular.replace(ending, to) === plural);
}

function shareHead(a: string, b: string): boolean {
  return inflectionHeads(a).some((head) => inflectionHeads(b).includes(head));
}

/** Whether two different words are forms of one that no regular ending explains. */
export function areIrregularForms(a: string, b: string): boolean {
  if (shareHead(a, b)) return true;
  if (a[0] !== b[0] || a[1] !== b[1]) return false;
  if (isBorrowedPlural(a, b) || isBorrowedPlural(b, a)) return true;
  // A longer word keeps the forms of its last part: under-stood, dor-mice.
  for (let cut = 2; cut <= Math.min(a.length, b.length) - 3 && a[cut - 1] === b[cut - 1]; cut++) {
    const start = a.slice(0, cut);
    if ((isPrefix(start) || isPart(start)) && shareHead(a.slice(cut), b.slice(cut))) return true;
  }
  return false;
}
