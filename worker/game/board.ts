import type { Game, Identity, KeyIndex } from "./types.ts";

export function identityAt(game: Game, key: KeyIndex, card: number): Identity {
  const identity = game.deal.keys[key]?.[card];
  if (!identity) throw new RangeError("No such card in the key");
  return identity;
}

export function uncovered(game: Game): number[] {
  const cards: number[] = [];
  game.cards.forEach(({ identity }, card) => {
    if (!identity) cards.push(card);
  });
  return cards;
}

/** The uncovered cards to which a key gives this identity. */
export function remaining(game: Game, key: KeyIndex, identity: Identity): number[] {
  return uncovered(game).filter((card) => identityAt(game, key, card) === identity);
}

/** The words that restrict a clue. */
export function visibleWords(game: Game): string[] {
  return game.deal.words.filter((_, card) => !game.cards[card]?.identity);
}
