/** Weighs the two directions of the data into one strength for each link. */
import type { Data, Entry } from "./data.ts";

export interface Link {
  likely: number;
  most: number;
}

export interface Term {
  spelling: string;
  /** A spymaster may give it. */
  clue: boolean;
  /** By place in the deck. */
  links: Map<number, Link>;
}

/** The strength of each grade's first word. Later words of a list are a little weaker. */
const FROM_CARD = { grades: [0.9, 0.65, 0.42], fade: 0.12 };
const FROM_WORD = { grades: [0.95, 0.68, 0.36], fade: 0.05 };
/** A word's own line asks the question that a guesser faces, so it counts for more. */
const WORD_SHARE = 0.7;
/** What is left of a link that only one of the two directions has. */
const ALONE = { fromCard: 0.6, fromWord: 0.9 };
/** A card's associates that are cards too also answer to its name as a clue. */
const TURNED_ROUND = 0.85;

type Table = Map<string, Map<number, number>>;

function* graded({ grades }: Entry, scale: typeof FROM_CARD): Generator<[string, number]> {
  for (const [grade, words] of grades.entries()) {
    for (const [at, word] of words.entries()) {
      yield [word.toLowerCase(), (scale.grades[grade] ?? 0) - (scale.fade * at) / words.length];
    }
  }
}

function raise(table: Table, word: string, card: number | undefined, strength: number): void {
  if (card === undefined) return;
  const row = table.get(word) ?? new Map<number, number>();
  table.set(word, row.set(card, Math.max(strength, row.get(card) ?? 0)));
}

export function weighTerms(data: Data, deck: readonly string[]): Term[] {
  const cards = new Map(deck.map((word, card) => [word.toLowerCase(), card]));
  const fromCard: Table = new Map();
  const fromWord: Table = new Map();
  for (const entry of data.cards) {
    const name = entry.head.toLowerCase();
    for (const [word, strength] of graded(entry, FROM_CARD)) {
      raise(fromCard, word, cards.get(name), strength);
      raise(fromCard, name, cards.get(word), strength * TURNED_ROUND);
    }
  }
  for (const entry of [...data.clues, ...data.words]) {
    for (const [name, strength] of graded(entry, FROM_WORD)) {
      raise(fromWord, entry.head.toLowerCase(), cards.get(name), strength);
    }
  }

  const clues = new Map(data.clues.map(({ head }) => [head.toLowerCase(), head]));
  return [...new Set([...cards.keys(), ...fromCard.keys(), ...fromWord.keys()])].map((word) => {
    const [forward, back] = [fromCard.get(word), fromWord.get(word)];
    const links = new Map<number, Link>();
    for (const card of new Set([...(forward?.keys() ?? []), ...(back?.keys() ?? [])])) {
      const [a, b] = [forward?.get(card) ?? 0, back?.get(card) ?? 0];
      const alone = b ? b * ALONE.fromWord : a * (clues.has(word) ? ALONE.fromCard : 1);
      const likely = a && b ? WORD_SHARE * b + (1 - WORD_SHARE) * a : alone;
      links.set(card, { likely, most: Math.max(a, b) });
    }
    const itself = cards.get(word);
    if (itself !== undefined) links.set(itself, { likely: 1, most: 1 });
    return { spelling: clues.get(word) ?? word, clue: clues.has(word), links };
  });
}
