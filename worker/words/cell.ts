import { LIMITS } from "../protocol/limits.ts";
import { lengthOf, tidy } from "../protocol/text.ts";

export type SkipReason =
  "repeat" | "too-long" | "garbled" | "heading" | "comment" | "no-word" | "over-limit";

/** A possible word. `typed` never changes, so that whatever is done to `text` can be shown. */
export type Cell = { typed: string; text: string; skip?: SkipReason; translation?: Cell };

/** How Windows-1252 and Latin-1 show the bytes that continue a UTF-8 character. */
const TAIL = "[\\u0080-\\u00bf€‚ƒ„…†‡ˆ‰Š‹ŒŽ‘’“”•–—˜™š›œžŸ]";
const GARBLED = new RegExp(
  [
    "[\\ufffd\\p{Surrogate}]",
    // Portuguese words end in Ã, so a closing quote after a capital and Ã is no sign of damage.
    `(?!(?<=\\p{Lu})Ã[”»’](?!\\p{L}))[ÂÃÅ]${TAIL}`,
    `(?:[ÎÏÐÑØÙ]${TAIL}){2}|(?:â|ï|ð|(?<!\\p{L})[ã-é])${TAIL}{2}`,
    // Mac Roman, and ASCII, which leaves a question mark for each accented letter.
    "√[±°©≠≥∫ºëÅâçìöú]|‚Ä|\\p{L}\\?{1,2}\\p{L}",
  ].join("|"),
  "u",
);

/** Far past any word's length. Composing accents takes quadratic time, so it gets no more. */
const LONGEST = 200;

export function toCell(raw: string, skip?: SkipReason): Cell {
  const short = raw.trimStart().slice(0, LONGEST);
  const text = short && tidy(short);
  // Half of a damaged "í" is an invisible character, so this looks at the untidied text.
  return { typed: text, text, skip: skip ?? (GARBLED.test(short) ? "garbled" : undefined) };
}

/** A letter, a digit, or a sign that can stand on a card. Bullets and box lines cannot. */
const MEANINGFUL = /(?![─-◿☐-☒])[\p{L}\p{N}\p{So}\p{Sc}∞√∑]/u;
const SPREADSHEET_ERROR = /^#(?:N\/[AD]|[¡¿]?[A-Z]+(?:\/0)?[!?])$/;

/** Why a cell cannot go on a card, if it cannot. */
export function faultOf({ text, skip }: Cell): SkipReason | undefined {
  if (skip) return skip;
  if (!MEANINGFUL.test(text) || SPREADSHEET_ERROR.test(text)) return "no-word";
  return lengthOf(text) > LIMITS.wordLength ? "too-long" : undefined;
}

/** The part of the items, from 0 to 1, for which something holds. */
export function share<T>(items: readonly T[], holds: (item: T) => unknown): number {
  return items.filter(holds).length / (items.length || 1);
}
