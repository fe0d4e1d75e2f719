import type { Grammar } from "./grammar.ts";
import { memo } from "./memo.ts";
import { emojiIn, tidy, wordsIn } from "./text.ts";
import { readWord, type Word } from "./word.ts";

export interface Card {
  /** Exactly as it was passed in. */
  text: string;
  /** All its words run together, so ICE CREAM is also icecream. */
  whole: Word;
  /** The main words of a phrase, and its emoji. A card of one word has none. */
  mainWords: Word[];
  /** YO-YO is a compound rather than a phrase, so a clue that is one half is not certain. */
  hyphenated: boolean;
}

/** Null for a card with nothing to read on it. */
export const readCard: (text: string, grammar: Grammar) => Card | null = memo((text, grammar) => {
  const clean = tidy(text).toLowerCase();
  const words = wordsIn(clean);
  const emoji = emojiIn(clean);
  const whole = words.join("") || emoji.join("");
  if (!whole) return null;
  const main = words
    .map((word) => word.replace(/'s$/, ""))
    .filter((word) => !grammar.isSmall(word) && !/^\p{Script=Latin}$/u.test(word));
  return {
    text,
    hyphenated: /^\S+-\S+$/.test(clean.trim()),
    whole: readWord(whole, grammar),
    mainWords: [...main, ...emoji]
      .filter((word) => word !== whole)
      .map((word) => readWord(word, grammar)),
  };
});
