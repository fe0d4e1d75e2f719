/** Writes the file that worker/bots/knowledge.ts opens. */
import {
  FULL,
  padded,
  SECTION_NAMES,
  SECTIONS,
  type SectionName,
} from "../../worker/bots/knowledge.ts";
import { termPull } from "../../worker/bots/pull.ts";
import { plain } from "../../worker/bots/terms.ts";
import type { Data } from "./data.ts";
import { kinshipOf } from "./kinship.ts";
import { weighTerms } from "./links.ts";

/** A fainter pull plays no part in drawing up a shortlist of clues. */
const FAINTEST = 0.25;

const byte = (strength: number): number => Math.round(FULL * strength);
const lines = (words: string[]): Uint8Array => new TextEncoder().encode(`\n${words.join("\n")}\n`);

/** Where each item starts, and then where the last one ends. */
function starts(lengths: number[], first = 0): number[] {
  const offsets = [first];
  for (const length of lengths) offsets.push((offsets.at(-1) ?? 0) + length);
  return offsets;
}

export function pack(data: Data, deck: readonly string[]): Buffer {
  const terms = weighTerms(data, deck)
    .map((term) => ({ ...term, key: plain(term.spelling) }))
    .sort((a, b) => Number(a.key > b.key) - Number(a.key < b.key));
  const links = terms.flatMap((term) => [...term.links].map(([card, link]) => ({ card, ...link })));
  const named = new Map(terms.map(({ spelling }, term) => [spelling.toUpperCase(), term]));
  const web = {
    linkStarts: Uint32Array.from(starts(terms.map((term) => term.links.size))),
    linkCards: Uint16Array.from(links, ({ card }) => card),
    linkLikely: Uint8Array.from(links, ({ likely }) => byte(likely)),
    cardTerms: Uint32Array.from(deck, (word) => named.get(word) ?? 0),
    kinship: Uint8Array.from(kinshipOf(terms, deck.length), byte),
  };
  const wholeDeck = {
    size: deck.length,
    standIns: deck.map((_, card) => ({ place: card, card, weight: 1 })),
  };
  const clues = terms.flatMap(({ clue }, term) =>
    clue ? [{ term, pulls: termPull(web, term, wholeDeck) }] : [],
  );
  const cluesByCard = deck.map((_, card) =>
    clues
      .filter(({ pulls }) => (pulls[card] ?? 0) >= FAINTEST)
      .map(({ term, pulls }) => ({ term, likely: pulls[card] ?? 0 })),
  );

  const values: Record<SectionName, ArrayLike<number>> = {
    keys: lines(terms.map(({ key }) => key)),
    spellings: lines(terms.map(({ spelling }) => spelling)),
    textStarts: starts(
      terms.map(({ key }) => key.length + 1),
      1,
    ),
    ...web,
    linkMost: links.map(({ most }) => byte(most)),
    clueStarts: starts(cluesByCard.map((clues) => clues.length)),
    clueTerms: cluesByCard.flat().map(({ term }) => term),
    clueLikely: cluesByCard.flat().map(({ likely }) => byte(likely)),
  };
  const sections = SECTION_NAMES.map((name) => new SECTIONS[name](Array.from(values[name])));
  const header = Uint32Array.from(sections, (section) => section.length);
  return Buffer.concat(
    [header, ...sections].map(({ buffer }) =>
      Buffer.concat([new Uint8Array(buffer)], padded(buffer.byteLength)),
    ),
  );
}
