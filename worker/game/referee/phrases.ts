/** Splits a clue and a card into the folded words that the referee compares. */
import type { Grammar } from "./grammar.ts";
import { asSeen, emojiIn, withoutAccents, wordsIn } from "./text.ts";

export interface TypedClue {
  /** `glued` is several words held together by hyphens or capitals: it may be one word or not. */
  shape: "word" | "acronym" | "glued" | "several";
  /** All its letters after any article, run together, so p-e-r-r-o is perro. */
  whole: string;
  withArticle: string;
  /** Its separate words, if it has several. */
  words: string[];
  /** What it is glued from. */
  pieces: string[];
  /** What it reads as once fake and stretched letters are seen through: p3rr0, perrooo. */
  disguises: string[];
}

export interface VisibleCard {
  /** All its words run together, so ICE CREAM is also icecream. */
  whole: string;
  /** The main words of a phrase, and its emoji. A card of one word has none. */
  mainWords: string[];
  /** YO-YO is a compound rather than a phrase, so a clue that is one half is not certain. */
  hyphenated: boolean;
}

const ACRONYM = /^[^\p{L}\p{N}]*(?:\p{L}{1,2}\. ?)+\p{L}{1,2}[^\p{L}\p{N}]*$/u;
const INNER_CAPITAL = /(?<=\p{Ll})(?=\p{Lu}\p{Ll})|(?<=\p{Ll}{2})(?=\p{Lu}{2})/gu;
/** With no space around them, these join two words. Any other mark separates. */
const JOINER = /(?<=[\p{L}\p{N}\p{M}])[-&·・](?=[\p{L}\p{N}])/gu;
const FIRST_WORD = /^[^\p{L}\p{N}]*(\p{L}+)'?\s+(?=[^\p{L}\p{N}]*[\p{L}\p{N}])/u;
/** Digits and Cyrillic letters, and below them the Latin letters that they pass for. */
const FAKES = "0134578авекмнорстухі";
const LETTERS = "oieastbabekmhopctyxi";

/** Null when there is no word and no emoji in it. */
export function splitClue(typed: string, grammar: Grammar): TypedClue | null {
  const full = grammar.fold(asSeen(typed).replace(INNER_CAPITAL, "-"));
  const [opening = "", first = ""] = FIRST_WORD.exec(full) ?? [];
  // Spaced letters, as in "a b e j a", start with no article.
  const hasArticle = grammar.isArticle(first) && !/^(?:\p{L} )+\p{L}$/u.test(full.trim());
  const text = hasArticle ? full.slice(opening.length) : full;
  const words = wordsIn(text);
  const whole = words.join("") || emojiIn(text).join("");
  if (!whole) return null;

  const withArticle = wordsIn(full).join("");
  const clue = { whole, withArticle, words: [], pieces: [], disguises: disguises(whole) };
  if (ACRONYM.test(text)) return { ...clue, shape: "acronym" };

  const owners = words.flatMap((word) => /^(.+)'s$/.exec(word)?.[1] ?? []);
  const main = words.length > 1 ? words.filter((word) => !grammar.isSmall(word)) : [];
  const pieces = [...main, ...owners];
  const runs = wordsIn(text.replace(JOINER, "0"));
  if (runs.length > 1) return { ...clue, shape: "several", words, pieces };
  const single = words.length < 2 || grammar.isOneWord(words.map(withoutAccents));
  return { ...clue, shape: single ? "word" : "glued", pieces };
}

function disguises(word: string): string[] {
  const plain = withoutAccents(word);
  if (!/\p{L}/u.test(plain)) return [];
  const swap = (from: string, to: string): string =>
    plain.replace(/./g, (sign) => to[from.indexOf(sign)] ?? sign);
  return [
    swap(FAKES, LETTERS),
    swap(LETTERS.slice(7), FAKES.slice(7)),
    plain.replace(/\d/g, ""),
    plain.replace(/(.)\1{2,}/g, "$1"),
    plain.replace(/(.)\1{2,}/g, "$1$1"),
  ].filter((reading) => reading !== plain);
}

/** Null for a card with nothing to read on it. */
export function splitCard(printed: string, grammar: Grammar): VisibleCard | null {
  const text = grammar.fold(asSeen(printed));
  const words = wordsIn(text);
  const emoji = emojiIn(text);
  const whole = words.join("") || emoji.join("");
  if (!whole) return null;
  const main = words
    .map((word) => word.replace(/'s$/, ""))
    .filter((word) => !grammar.isSmall(word) && !/^\p{Script=Latin}$/u.test(word));
  return {
    whole,
    mainWords: [...main, ...emoji].filter((word) => word !== whole),
    hyphenated: /^\S+-\S+$/.test(text.trim()),
  };
}
