import { fusedParts, wordSet } from "../../../game/referee/lexicon.ts";
import lists from "../../../generated/lexicon-es.json";
import { singulars } from "./number.ts";
import { isOpaque, unstressed } from "./stems.ts";

const isFirst = wordSet(lists.firstParts);
const isLast = wordSet(lists.lastParts);
const fused = fusedParts(lists.fused);

/** The words that a root may have been before its linking i: boqu(i) is boca, pern(i) pierna. */
function beforeLink(root: string): string[] {
  const hard = root.replace(/qu$/, "c").replace(/gu$/, "g");
  const stressed = hard.replace(/[eo](?=[^aeiou]+$)/, (vowel) => (vowel === "e" ? "ie" : "ue"));
  const roots = [hard, stressed, root.replace(/c$/, "z")];
  return roots.flatMap((stem) => [stem, `${stem}o`, `${stem}a`, `${stem}e`]);
}

/** The first part is a verb's third person (saca-), a noun with a linking i (peli-) or a word. */
function firstForms(part: string): string[] {
  const root = part.slice(0, -1);
  const roots = [root, unstressed(root)];
  if (part.endsWith("i")) return [part, ...beforeLink(root)];
  if (part.endsWith("a")) return [part, ...roots.map((stem) => `${stem}ar`)];
  if (part.endsWith("e")) return [part, ...roots.flatMap((stem) => [`${stem}er`, `${stem}ir`])];
  return [part];
}

function lastForms(part: string): string[] {
  const word = part.replace(/^rr/, "r");
  return [word, ...singulars(word)];
}

export function parts(plain: string): string[] {
  const found = [...fused(plain)];
  if (isOpaque(plain)) return found;
  for (let cut = 3; cut <= plain.length - 3; cut++) {
    const first = plain.slice(0, cut);
    const last = lastForms(plain.slice(cut));
    const rest = plain.length - cut;
    // Verb plus plural noun is the living pattern, so long halves need no lexicon.
    const pattern = cut >= 4 && rest >= 6 && /[ae]$/.test(first) && plain.endsWith("s");
    const known = isFirst(first);
    // A learned first part ends in its linking vowel: kiló-metro, milí-metro.
    const linked = cut >= 4 && (rest >= 6 ? /[aeio]$/ : /[io]$/).test(first) && rest >= 5;
    if (known || pattern || linked) found.push(...last);
    if (pattern || last.some(isLast) || (cut >= (known ? 4 : 6) && rest >= 5))
      found.push(...firstForms(first));
    // The last part may agree with the first: cara-dura.
    if (known && rest >= 4 && plain.endsWith("a") && isLast(`${plain.slice(cut, -1)}o`))
      found.push(`${plain.slice(cut, -1)}o`);
    if (known && rest >= 8) found.push(...parts(plain.slice(cut)));
    // Two equal vowels merge where the parts meet: par(a)aguas, guard(a)aguja.
    if (known && rest >= 4) found.push(...lastForms(plain.slice(cut - 1)));
  }
  return found;
}
