/** Fillers that Unicode counts as letters and a screen shows as spaces. */
const BLANK_LETTER = /\u115f|\u1160|\u3164|\uffa0/g;
const INVISIBLE = /[\p{Default_Ignorable_Code_Point}\p{Cf}]/gu;
/** An apostrophe (o'clock) or the marks inside a number (3.14) do not end a word. */
const WORD = /[\p{L}\p{N}](?:[\p{L}\p{N}\p{M}]|'(?=\p{L})|(?<=\d)[.,:/](?=\d))*/gu;
const EMOJI = /\p{Extended_Pictographic}|\p{Regional_Indicator}{2}/gu;

/** The text as a reader sees it, with one code for each letter, space, hyphen and apostrophe. */
export function tidy(text: string): string {
  return text
    .replace(/[’‘ʼ`´]/g, "'")
    .replace(/[™®©]/g, "")
    .replace(BLANK_LETTER, " ")
    .replace(INVISIBLE, "")
    .normalize("NFKC")
    .replace(/\p{Pd}/gu, "-");
}

export function wordsIn(text: string): string[] {
  return text.match(WORD) ?? [];
}

export function emojiIn(text: string): string[] {
  return text.match(EMOJI) ?? [];
}

/** Drops accents and apostrophes. Ñ is a letter of its own, so it stays. */
export function fold(word: string): string {
  if (/^[a-zñ]*$/.test(word)) return word;
  return word
    .normalize("NFD")
    .replaceAll("n\u0303", "ñ")
    .replace(/[\u0300-\u036f']/g, "");
}
