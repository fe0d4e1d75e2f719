import { LIMITS } from "./limits.ts";

/** Controls, direction marks, lone surrogates, blank "letters" and other invisible characters. */
const INVISIBLE = /[\p{Cc}\p{Cs}\p{Default_Ignorable_Code_Point}\u2800]/u;

/** Emoji need some of those: joiners, variation selectors and the tags of regional flags. */
const EMOJI =
  /\u{1F3F4}[\u{E0061}-\u{E007A}]{1,6}\u{E007F}|[#*0-9]\uFE0F\u20E3|\p{ExtPict}(?:\p{EMod}|\uFE0F)?(?:\u200D\p{ExtPict}(?:\p{EMod}|\uFE0F)?)*/u;

/** Between letters of the Arabic and Indic scripts, a joiner or a half-space is spelling. */
const JOINER = /(?<=[\u0620-\u0dff])[\u200c\u200d](?=[\u0620-\u0dff])/u;

const KEPT_OR_INVISIBLE = new RegExp(
  `(${EMOJI.source}|${JOINER.source})|${INVISIBLE.source}`,
  "gu",
);

/** Text as it is stored and shown: one line, composed, with nothing hidden in it. */
export function tidy(text: string): string {
  return text
    .replace(/[\t-\r\u0085]/g, " ")
    .replace(KEPT_OR_INVISIBLE, "$1")
    .replace(/(\p{M}{4})\p{M}+/gu, "$1") // Towers of accents paint over lines, and are slow to sort.
    .normalize("NFC")
    .replace(/\s+/g, " ")
    .trim();
}

export function lengthOf(text: string): number {
  return [...text].length;
}

/** The form in which two tidy texts count as the same. Accents and ñ still tell words apart. */
export function foldCase(text: string): string {
  return text.toUpperCase();
}

/** What a name becomes when it is taken: "Ana 2". */
export function numbered(name: string, n: number): string {
  const stem = [...name].slice(0, LIMITS.name - ` ${n}`.length).join("");
  return `${tidy(stem)} ${n}`;
}

/** Whether `name` is what `original` becomes when it is taken. */
export function isNumbered(name: string, original: string): boolean {
  return foldCase(name) === foldCase(numbered(original, Number(name.split(" ").at(-1))));
}
