import { fusedParts, wordSet } from "../lexicon.ts";
import { FUSED, PARTS } from "./compound-parts.ts";
import { singulars } from "./number.ts";
import { isOpaque } from "./opaque.ts";
import { bases } from "./stems.ts";

const isPart = wordSet(PARTS);
const fused = fusedParts(FUSED);

/** What an English word can start with, which tells thunder-bolt from plane-tarium. */
const ONSET =
  /^(?:[^aeiou]|[bcfgps]l|[bcdfgptw]r|[cstwp]h|s[ckmnptw]|s[cpt]r|spl|thr|kn|tw)[aeiouy]/;

export function parts(plain: string): string[] {
  const found = [...fused(plain)];
  if (isOpaque(plain)) return found;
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
