import type { Grammar } from "./grammar.ts";
import { emojiIn, tidy, wordsIn } from "./text.ts";
import { readWord, type Word } from "./word.ts";

export interface Clue {
  /** `glued` is several words held together by hyphens or capitals: it may be one word or not. */
  shape: "word" | "acronym" | "glued" | "several";
  /** All its letters run together, so p-e-r-r-o is perro. */
  whole: Word;
  /** Its separate words, if it has several. */
  words: Word[];
  /** What it is glued from. */
  pieces: Word[];
  /** What it reads as once fake and stretched letters are seen through: p3rr0, perrooo. */
  disguises: string[];
}

const ACRONYM = /^[^\p{L}\p{N}]*(?:\p{L}{1,2}\. ?)+\p{L}{1,2}[^\p{L}\p{N}]*$/u;
const INNER_CAPITAL = /(?<=\p{Ll})(?=\p{Lu}\p{Ll})|(?<=\p{Ll}{2})(?=\p{Lu}{2})/u;
/** Digits and Cyrillic letters, and below them the Latin letters that they pass for. */
const FAKES = "0134578авекмнорстухі";
const LETTERS = "oieastbabekmhopctyxi";

/** Null when there is no word and no emoji in it. */
export function readClue(text: string, grammar: Grammar): Clue | null {
  const clean = tidy(text);
  const read = (word: string): Word => readWord(word.toLowerCase(), grammar);
  const typed = wordsIn(clean);
  const whole = typed.join("") || emojiIn(clean).join("");
  if (!whole) return null;

  const clue = { whole: read(whole), words: [], pieces: [], disguises: disguises(read(whole)) };
  if (ACRONYM.test(clean)) return { ...clue, shape: "acronym" };

  // A hyphen or ampersand with no space around it joins; any other mark separates.
  const runs = wordsIn(clean.replace(/(?<=[\p{L}\p{N}])[-&·](?=[\p{L}\p{N}])/gu, "0"));
  const split = typed.flatMap((word) => word.split(INNER_CAPITAL)).map(read);
  const owners = split.flatMap(({ exact }) => /^(.+)'s$/.exec(exact)?.[1] ?? []).map(read);
  const main = split.length > 1 ? split.filter(({ exact }) => !grammar.isSmall(exact)) : [];
  const pieces = [...main, ...owners];
  if (runs.length > 1) return { ...clue, shape: "several", words: typed.map(read), pieces };
  const single = split.length < 2 || grammar.isOneWord(split.map(({ plain }) => plain));
  return { ...clue, shape: single ? "word" : "glued", pieces };
}

function disguises({ plain }: Word): string[] {
  if (!/\p{L}/u.test(plain)) return [];
  return [
    plain.replace(/[^a-z]/g, (sign) => LETTERS[FAKES.indexOf(sign)] ?? sign),
    plain.replace(/\d/g, ""),
    plain.replace(/(.)\1{2,}/g, "$1"),
    plain.replace(/(.)\1{2,}/g, "$1$1"),
  ].filter((reading) => reading !== plain);
}
