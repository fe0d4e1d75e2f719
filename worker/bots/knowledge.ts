/** The compiled associations of one language. Opening them parses nothing and builds no table. */
import type { Language } from "../game/types.ts";

/** The sections of the file, in order. A term is any known word; a card is a place in the deck. */
export const SECTIONS = {
  /** Every term as `plain` gives it, in order, with a line break before and after each. */
  keys: Uint8Array,
  /** The same terms as they are spelt. Once decoded, both texts share `textStarts`. */
  spellings: Uint8Array,
  textStarts: Uint32Array,
  /** Where each term's links start in the next three sections. */
  linkStarts: Uint32Array,
  linkCards: Uint16Array,
  /** The best estimate of how strongly the term calls the card to mind. */
  linkLikely: Uint8Array,
  /** The most that either direction of the data says. */
  linkMost: Uint8Array,
  /** The term that names each card. */
  cardTerms: Uint32Array,
  /** How alike two cards are, with a row for each card. */
  kinship: Uint8Array,
  /** Where each card's clues start in the next two sections. */
  clueStarts: Uint32Array,
  /** The terms that a spymaster may give for the card, and the whole pull of each. */
  clueTerms: Uint32Array,
  clueLikely: Uint8Array,
};

/** The byte that stands for a strength of 1. */
export const FULL = 255;

export type SectionName = keyof typeof SECTIONS;
export const SECTION_NAMES = Object.keys(SECTIONS) as SectionName[];
type Sections = { [Name in SectionName]: InstanceType<(typeof SECTIONS)[Name]> };

export interface Knowledge extends Omit<Sections, "keys" | "spellings"> {
  language: Language;
  keys: string;
  spellings: string;
}

/** The file opens with the length of each section, and each starts on a multiple of four bytes. */
export function openKnowledge(language: Language, file: ArrayBuffer): Knowledge {
  const lengths = new Uint32Array(file, 0, SECTION_NAMES.length);
  let offset = lengths.byteLength;
  const sections = Object.fromEntries(
    SECTION_NAMES.map((name, index) => {
      const section = new SECTIONS[name](file, offset, lengths[index]);
      offset += padded(section.byteLength);
      return [name, section];
    }),
  ) as Sections;
  const text = new TextDecoder();
  const [keys, spellings] = [text.decode(sections.keys), text.decode(sections.spellings)];
  return { ...sections, language, keys, spellings };
}

export const padded = (bytes: number): number => Math.ceil(bytes / 4) * 4;
