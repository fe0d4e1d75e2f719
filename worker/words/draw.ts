import { shuffle } from "../game/shuffle.ts";
import { BOARD_SIZE, type Random } from "../game/types.ts";
import { foldCase } from "../protocol/text.ts";

/** How many played words are remembered from outside the pool, for when the mix changes back. */
const REMEMBERED = 6000;

/**
 * Marks a word that was played before its pool started again. Another mix may share that word and
 * still have others unplayed. No tidy word starts with a space.
 */
const EARLIER = " ";

export interface Draw {
  words: string[];
  /** The keys of the words played. Those of one pool are in the order of play. */
  used: string[];
}

/**
 * Draws a board. No word comes back until every word of the pool has been played. While the deck
 * and the host's list both have unplayed words, the list gives half the cards, rounded down.
 */
export function drawWords(
  deck: readonly string[],
  custom: readonly string[],
  used: readonly string[],
  random: Random,
  size = BOARD_SIZE,
  keyOf: (word: string) => string = foldCase,
): Draw {
  const own = new Map(custom.map((word) => [keyOf(word), word]));
  const pool = new Map([...deck.map((word) => [keyOf(word), word] as const), ...own]);
  const played = new Set(used);
  const halfOwn = (keys: string[]): string[] => {
    const mixed = shuffle(keys, random);
    const [listed, share] = [mixed.filter((key) => own.has(key)), Math.floor(size / 2)];
    const others = mixed.filter((key) => !own.has(key));
    return [...listed.slice(0, share), ...others, ...listed.slice(share)];
  };
  const unplayed = [...pool.keys()].filter((key) => !played.has(key));
  const earlier = unplayed.filter((key) => played.has(EARLIER + key));
  let board = [
    ...halfOwn(unplayed.filter((key) => !played.has(EARLIER + key))),
    ...halfOwn(earlier),
  ].slice(0, size);
  let thisRound = used.filter((key) => pool.has(key));
  let lastRound = earlier;
  if (board.length < size) {
    // The pool has run out. Start it again, sparing the latest board if there is enough.
    const [older, latest] = [thisRound.slice(0, -size), thisRound.slice(-size)];
    board = [...board, ...halfOwn(older), ...halfOwn(latest)].slice(0, size);
    [lastRound, thisRound] = [thisRound, []];
  }
  return {
    words: shuffle(board, random).map((key) => pool.get(key) ?? key),
    used: [
      ...used.filter((key) => !pool.has(key.trimStart())).slice(-REMEMBERED),
      ...lastRound.filter((key) => !board.includes(key)).map((key) => EARLIER + key),
      ...thisRound,
      ...board,
    ],
  };
}
