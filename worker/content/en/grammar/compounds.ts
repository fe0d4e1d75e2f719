import { fusedParts, wordSet } from "../../../game/referee/lexicon.ts";
import lists from "../../../generated/lexicon-en.json";
import { singulars } from "./number.ts";
import { bases, isOpaque } from "./stems.ts";

export const isPart = wordSet(lists.parts);
const fused = fusedParts(lists.fused);

/** What an English word can start with, which tells thunder-bolt from plane-tarium. */
const ONSET =
  /^(?:[^aeiou]|[bcfgps]l|[bcdfgptw]r|[cstwp]h|s[ckmnptw]|s[cpt]r|spl|thr|kn|tw)[aeiouy]/;

/** Endings that go on top of a whole compound: craftsman-ship, wholeheart-ed-ly. */
const OUTER = /(?<=.{7})(?:ship|hood|edly|edness|ness|less|like|ish|ful)$/;

export function parts(plain: string): string[] {
  const found = [...fused(plain)];
  if (isOpaque(plain)) return found;
  if (OUTER.test(plain)) found.push(...parts(plain.replace(OUTER, "")));
  // Up is the only word of two letters that joins freely: upstairs, breakup.
  for (const rest of [/^up(.{3,})/.exec(plain)?.[1], /^(.{4,})up$/.exec(plain)?.[1]]) {
    if (rest && isPart(rest)) found.push("up", rest);
  }
  for (let cut = 3; cut <= plain.length - 3; cut++) {
    const left = plain.slice(0, cut);
    const right = plain.slice(cut);
    // The first part may keep an ending: sport-s-man, humm-ing-bird.
    const first = [...(cut > 4 ? bases(left) : [left]), ...singulars(left)];
    const last = right.length > 4 ? bases(right) : [right];
    // A long word at either end of another is seldom there by chance.
    const long = cut >= 5 && right.length >= 4 && ONSET.test(right);
    if (long || last.some(isPart)) found.push(...first);
    if (first.some(isPart)) found.push(...last);
    else if (cut >= 4 && right.length >= 5) found.push(right);
  }
  return found;
}
