/** Fillers that Unicode counts as letters and a screen shows as spaces. */
const BLANK_LETTER = /\u115f|\u1160|\u3164|\uffa0/g;
const INVISIBLE = /[\p{Default_Ignorable_Code_Point}\p{Cf}]/gu;
/** An apostrophe (o'clock), the Catalan dot (col·legi) and a number's marks (3.14) end no word. */
const WORD =
  /[\p{L}\p{N}](?:[\p{L}\p{N}\p{M}]|'(?=\p{L})|(?<=\p{L}l)·(?=l\p{L})|(?<=\d)[.,:/](?=\d))*/gu;
const EMOJI = /\p{Extended_Pictographic}|\p{Regional_Indicator}{2}/gu;

/** Latin, Greek and Cyrillic accents and Hebrew and Arabic vowels, but not the voicing of kana. */
const ACCENT = /[\u0300-\u036f]|[\u0591-\u05c7]|[\u064b-\u065f]|['·]/g;
/** Letters that Unicode does not take apart, as a keyboard without them has them. */
const BARE: Record<string, string> = { ß: "ss", ı: "i", ł: "l", ø: "o", đ: "d", œ: "oe", æ: "ae" };

const shift = (sign: string, by: number): string => String.fromCharCode(sign.charCodeAt(0) + by);

/** The text as a reader sees it, with one code for each letter, kana, hyphen and apostrophe. */
export function asSeen(text: string): string {
  return text
    .replace(/[’‘ʼ`´]/g, "'")
    .replace(/[™®©]/g, "")
    .replace(BLANK_LETTER, " ")
    .replace(INVISIBLE, "")
    .replace(/[゛゜]/g, (mark) => shift(mark, -2)) // Typed apart, they belong to the kana before.
    .normalize("NFKC")
    .replace(/[ァ-ヶ]/g, (katakana) => shift(katakana, -0x60))
    .replace(/\p{Pd}/gu, "-")
    .replace(/(?<=[ぁ-ゖ])-/g, "ー");
}

export function wordsIn(text: string): string[] {
  return text.match(WORD) ?? [];
}

export function emojiIn(text: string): string[] {
  return text.match(EMOJI) ?? [];
}

/** Drops apostrophes too. Ñ and й are letters of their own, so they stay. */
export function withoutAccents(word: string): string {
  if (/^[a-zñ]*$/.test(word)) return word;
  return word
    .normalize("NFD")
    .replace(/n\u0303|и\u0306/g, (letter) => letter.normalize())
    .replace(ACCENT, "")
    .replace(/[ßıłøđœæ]/g, (letter) => BARE[letter] ?? letter)
    .normalize();
}
