import { groupHeads, wordSet } from "../../../game/referee/lexicon.ts";
import lists from "../../../generated/lexicon-en.json";

const isNoPlural = wordSet(lists.notPlurals);

/** Plurals in form that have a meaning of their own, so people should judge them. */
const isDoubtful = wordSet(
  "means goods odds blues shorts pants customs woods checkers briefs tights",
);

const takesS = wordSet("bayou caribou emu gnu guru haiku menu sudoku tiramisu tutu");

const irregular = groupHeads(lists.irregularPlurals);

const TAKES_VES =
  /(?:leaf|sheaf|wolf|kni|^li|wi|half|calf|elf|loaf|thief|scarf|hoof|dwarf|wharf)(?:fe)?$/;

export function isPlural(plural: string, singular: string): boolean {
  if (plural[0] !== singular[0] || plural === singular) return false;
  if (irregular(plural)[0] === singular) return true;
  if (!plural.endsWith("s") || singular.length < 2 || !/\p{L}$/u.test(singular)) return false;
  if (isNoPlural(plural) || isDoubtful(plural)) return false;
  // Most words in us, sis or itis are singulars: campus, basis, arthritis.
  if (plural === `${singular}s`)
    return !/(?:[sxz]|[^ae]u|si|iti)$/.test(singular) || takesS(singular);
  // A singular such as pleas or teas is a plural already, so pleases and teases are other words.
  if (plural === `${singular}es`) {
    return isNoPlural(singular) || /(?:ss|.[iu]s|x|z|[cs]h|...o)$/.test(singular);
  }
  if (plural === singular.replace(/(?<=.[^aeiou]|qu)y$/, "ies")) return true;
  return TAKES_VES.test(singular) && plural === singular.replace(/fe?$/, "ves");
}

export function singulars(plain: string): string[] {
  if (plain.length > 5 && plain.endsWith("men")) return [`${plain.slice(0, -2)}an`];
  if (plain.length < 4 || /ss$|[^s]$/.test(plain) || isNoPlural(plain)) return [];
  const stem = plain.slice(0, -3);
  const guesses = [plain.slice(0, -1), plain.slice(0, -2), `${stem}y`, `${stem}f`, `${stem}fe`];
  return guesses.filter((guess, index) => index === 0 || isPlural(plain, guess));
}
