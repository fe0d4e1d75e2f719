/** Builds one board around some clue groups, or finds that it would not be fair. */
import { judgeClue } from "../../worker/game/referee.ts";
import { shuffle } from "../../worker/game/shuffle.ts";
import type { Language, Random } from "../../worker/game/types.ts";
import type { Group } from "./groups.ts";

const CARDS = 25;
/** A longer word is hard to read on a phone. */
const LONGEST = 11;

/** Fits, on the scale of `clueStrengths`. A card that is meant has at least this. */
const MEANT = 0.4;
/** How far below a clue's weakest agent its decoys and rivals stay. */
const MARGIN = 0.06;
const RIVALS = 2;
const DECOYS = 3;
/**
 * The most that a clue may fit a card from outside its group. The web alone cannot tell a good
 * decoy from a better answer, so only those that were written as decoys come nearer.
 */
const UNRELATED = { card: 0.26, assassin: 0.17 };

export interface Clue {
  group: Group;
  targets: string[];
  /** Bystanders that the clue does fit, but less well than its targets. */
  rivals: string[];
}

export interface Materials {
  language: Language;
  /** Every card, as many times as the groups name it, so that ordinary words come most often. */
  stock: string[];
  random: Random;
}

const isWeaker = (group: Group, card: string, targets: string[]): boolean =>
  group.fit(card) <= Math.min(...targets.map(group.fit)) - MARGIN;

const isUnrelated = ({ group }: Clue, card: string, most = UNRELATED.card): boolean =>
  group.fit(card) <= most && !group.plain.includes(card) && !group.sly.includes(card);

const isDecoy = ({ group, targets }: Clue, card: string): boolean =>
  group.decoys.includes(card) && isWeaker(group, card, targets);

const usable = (group: Group, cards: string[], random: Random): string[] =>
  shuffle(cards, random).filter((card) => card.length <= LONGEST && group.fit(card) >= MEANT);

/** A clue to see through: one plain card to show the way, and mostly sly ones after it. */
export function slyClue(group: Group, count: number, random: Random): Clue | null {
  const [first, ...plain] = usable(group, group.plain, random);
  const [second, ...sly] = usable(group, group.sly, random);
  const rest = shuffle([...plain.slice(0, 1), ...sly], random);
  if (!first || !second || rest.length < count - 2) return null;
  return { group, targets: [first, second, ...rest.slice(0, count - 2)], rivals: [] };
}

/** A clue to weigh: plain cards, perhaps with the best sly one, against weaker sly ones. */
export function closeClue(group: Group, count: number, random: Random): Clue | null {
  const sly = usable(group, group.sly, random).sort((a, b) => group.fit(b) - group.fit(a));
  const strong = usable(group, [...group.plain, ...sly.slice(0, 1)], random);
  const targets = strong.slice(0, count);
  const rivals = sly.filter((card) => isWeaker(group, card, targets)).slice(0, RIVALS);
  return targets.length === count && rivals.length ? { group, targets, rivals } : null;
}

export const getAlong = (a: Clue, b: Clue): boolean =>
  [...a.targets, ...a.rivals].every((card) => isUnrelated(b, card)) &&
  [...b.targets, ...b.rivals].every((card) => isUnrelated(a, card));

/** The puzzle's line, as `readPuzzle` reads it. */
export function buildBoard(clues: Clue[], { language, stock, random }: Materials): string | null {
  const marks = new Map<string, string>();
  const legal = (word: string, cards: string[]): boolean =>
    judgeClue(word, cards, language).verdict === "ok";
  /** No card is a form of a clue, or of another card. */
  const lay = (card: string, mark: string): boolean => {
    const laid =
      card.length <= LONGEST &&
      clues.every(({ group }) => legal(group.clue, [card])) &&
      legal(card, [...marks.keys()]);
    if (laid) marks.set(card, mark);
    return laid;
  };
  const layUnrelated = (most: number, mark: string): void => {
    const card = stock[Math.floor(random() * stock.length)] ?? "";
    const unrelated = clues.every((clue) => isUnrelated(clue, card, most) && !isDecoy(clue, card));
    if (!unrelated || !lay(card, mark)) layUnrelated(most, mark);
  };

  const laid = clues.every(
    ({ targets, rivals }, n) =>
      targets.every((card) => lay(card, String(n + 1))) && rivals.every((card) => lay(card, ".")),
  );
  if (!laid) return null;
  for (const { group, rivals } of clues) {
    const decoys = group.decoys
      .filter((card) => clues.every((clue) => isDecoy(clue, card) || isUnrelated(clue, card)))
      .sort((a, b) => group.fit(b) - group.fit(a));
    for (const card of decoys.slice(0, DECOYS - rivals.length)) lay(card, ".");
  }
  layUnrelated(UNRELATED.assassin, "x");
  while (marks.size < CARDS) layUnrelated(UNRELATED.card, ".");

  const cards = shuffle([...marks.keys()], random);
  return [
    clues.map(({ group }) => group.clue).join(" "),
    cards.map((card) => marks.get(card)).join(""),
    cards.join(" "),
  ].join(" | ");
}
