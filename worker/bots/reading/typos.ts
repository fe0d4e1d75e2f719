import type { Knowledge } from "../knowledge.ts";
import { termsWithKey } from "../terms.ts";
import { singularsOf } from "./relatives.ts";

/** One letter away from a shorter word there is nearly always another real word. */
const SHORTEST = 5;
const SHORTEST_WITH_ANY_LETTER = 6;
const SHORTEST_WITH_TWO_SLIPS = 7;
const ALPHABET = "abcdefghijklmnopqrstuvwxyz";

const KEYBOARD = ["qwertyuiop", "asdfghjkl", "zxcvbnm"];
const SOUND_ALIKE = ["bv", "csz", "ckq", "gj", "iy", "mn", "sx", "aeiou"];

function mistakenFor(letter: string): string {
  const beside = KEYBOARD.map((row) => {
    const at = row.indexOf(letter);
    return at < 0 ? "" : row.slice(Math.max(0, at - 1), at + 2);
  });
  return [...beside, ...SOUND_ALIKE.filter((group) => group.includes(letter))].join("");
}

/** Slips that seldom make another word: two letters swapped, one doubled or not, a silent h. */
function surestMendings(key: string): string[] {
  const mended = [`h${key}`, key.replace("h", ""), key.replace("y", "ll"), key.replace("ll", "y")];
  mended.push(key.replace("b", "v"), key.replace("v", "b"), key.replace("f", "ph"));
  for (let at = 0; at < key.length; at++) {
    const [before, letter, next] = [key.slice(0, at), key.charAt(at), key.charAt(at + 1)];
    mended.push(before + next + letter + key.slice(at + 2), before + letter + key.slice(at));
    if (letter === next) mended.push(before + key.slice(at + 1));
  }
  return [...mended, key.replace(/(.)\1+/g, "$1"), key.replace(/(.)\1+/g, "$1$1")];
}

/** With one letter more, less or wrong. */
function oneLetterAway(key: string): string[] {
  const mended: string[] = [];
  for (let at = 0; at <= key.length; at++) {
    const [before, letter, after] = [key.slice(0, at), key.charAt(at), key.slice(at + 1)];
    const others = key.length < SHORTEST_WITH_ANY_LETTER ? mistakenFor(letter) : ALPHABET;
    for (const other of others) mended.push(before + other + after);
    if (!at) continue;
    mended.push(before + after);
    for (const more of ALPHABET) mended.push(before + more + letter + after);
  }
  return mended;
}

/** Much the same for a word and for its spelling by ear: exersize and exercise. */
const outline = (key: string): string =>
  key
    .replace(/ph/g, "f")
    .replace(/c(?=[eiy])|z/g, "s")
    .replace(/[cq]/g, "k")
    .replace(/v/g, "b")
    .replace(/h/g, "")
    .replace(/[aeiouy]+/g, "a")
    .replace(/(.)\1/g, "$1");

function spelledByEar({ keys }: Knowledge, key: string): string[] {
  const [start, sound] = [key.slice(0, 2), outline(key)];
  return keys.filter(
    (other) =>
      other.startsWith(start) &&
      Math.abs(other.length - key.length) < 2 &&
      outline(other) === sound,
  );
}

/** The known words of which an unknown one may be a misspelling, each with how likely that is. */
export function mendingsOf(knowledge: Knowledge, key: string): Map<number, number> {
  const found = new Map<number, number>();
  if (!/^[a-z]{4,20}$/.test(key)) return found;
  const add = (mendings: string[], sureness: number): void => {
    for (const mended of mendings) {
      for (const form of [mended, ...singularsOf(knowledge.language, mended)]) {
        for (const term of termsWithKey(knowledge, form))
          if (!found.has(term)) found.set(term, sureness);
      }
    }
  };
  add(surestMendings(key), 0.95);
  if (key.length >= SHORTEST) add(oneLetterAway(key), key.length > SHORTEST ? 0.88 : 0.8);
  if (!found.size && key.length >= SHORTEST_WITH_TWO_SLIPS) add(spelledByEar(knowledge, key), 0.8);
  return found;
}
