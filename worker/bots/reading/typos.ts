import type { Knowledge } from "../knowledge.ts";
import { termsWithKey } from "../terms.ts";
import { addReading, type Readings } from "./relatives.ts";

/** One letter away from a shorter word there is nearly always another real word. */
const SHORTEST = 5;
const SHORTEST_WITH_ANY_LETTER = 7;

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
  }
  return [...mended, key.replace(/(.)\1+/g, "$1"), key.replace(/(.)\1+/g, "$1$1")];
}

/** A pattern for the words with one letter more, less or wrong. */
function oneLetterAway(key: string): RegExp {
  const patterns = [`${key}.`];
  for (let at = 0; at < key.length; at++) {
    const [before, letter, after] = [key.slice(0, at), key.charAt(at), key.slice(at + 1)];
    const other = key.length < SHORTEST_WITH_ANY_LETTER ? `[${mistakenFor(letter)}]` : ".";
    patterns.push(before + other + after);
    if (at) patterns.push(before + after, `${before}.${letter}${after}`);
  }
  return new RegExp(`\\n(?:${patterns.join("|")})(?=\\n)`, "g");
}

/** The terms of which an unknown word may be a misspelling. */
export function mendingsOf(knowledge: Knowledge, key: string): Readings {
  const readings: Readings = new Map();
  if (!/^[a-z]{4,20}$/.test(key)) return readings;
  const add = (mended: string, sureness: number): void => {
    for (const term of termsWithKey(knowledge, mended)) addReading(readings, term, sureness);
  };
  for (const mended of surestMendings(key)) add(mended, 0.9);
  if (readings.size || key.length < SHORTEST) return readings;
  for (const line of knowledge.keys.match(oneLetterAway(key)) ?? []) add(line.slice(1), 0.75);
  return readings;
}
