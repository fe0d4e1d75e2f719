import type { Language } from "../game/types.ts";

/** Plain upper-casing turns ß into SS, and Maße into another word. */
export const keepSharpS = (text: string): string => text.replaceAll("ß", "ẞ");

/** A word as its card prints it. Two words are the same card if these are equal. */
export function capitals(text: string, language: Language): string {
  return keepSharpS(text).toLocaleUpperCase(language);
}
