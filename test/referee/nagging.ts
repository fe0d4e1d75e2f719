import { readFileSync } from "node:fs";
import { deckWords } from "../../worker/content/decks.ts";
import { judgeClue } from "../../worker/game/referee.ts";

const BOARDS_PER_WORD = 10;

/** Tries each ordinary word on seeded boards of 25 cards, and lists every clue held back. */
export function tryOrdinaryWords(language) {
  const file = new URL(`ordinary-${language}.txt`, import.meta.url);
  const words = readFileSync(file, "utf8").replace(/#.*/g, "").match(/\S+/g);
  const deck = deckWords(language);
  let seed = 2015;
  const held = [];
  for (const word of words) {
    for (let round = 0; round < BOARDS_PER_WORD; round++) {
      const board = new Set();
      while (board.size < 25) {
        seed = (seed * 48271) % 2147483647;
        board.add(deck[seed % deck.length]);
      }
      const judgement = judgeClue(word, [...board], language);
      if (judgement.verdict !== "ok") held.push({ word, ...judgement });
    }
  }
  return { words, held, trials: words.length * BOARDS_PER_WORD };
}
