/** Daily puzzles as questions for a guesser who has no key, and the marking of their answers. */
import type { Day } from "../../worker/daily/days.ts";
import type { Puzzle } from "../../worker/daily/puzzle.ts";
import { type Attempt, attemptOf, type Move } from "../../worker/daily/rules.ts";

export const EXAM_DAYS = 60;

export const questionOf = (day: Day, { words, clues }: Puzzle): string =>
  `${day}: ${clues.map(({ word, targets }) => `${word} ${targets.length}`).join(", ")} | ${words.join(" ")}`;

/**
 * Plays an answer such as "OWL MOON | COMB SAW", which has each clue's guesses, surest first.
 * Those that a miss cut short are tried in the last chance. A text is what is wrong with it.
 */
export function playAnswer(puzzle: Puzzle, answer: string): Attempt | string {
  const lists = answer
    .normalize()
    .toUpperCase()
    .split("|")
    .map((list) => list.match(/[^\s,]+/g) ?? []);
  if (lists.length !== puzzle.clues.length)
    return `expected ${puzzle.clues.length} lists split by |`;
  const stranger = lists.flat().find((word) => !puzzle.words.includes(word));
  if (stranger) return `${stranger} is not on that board`;
  const moves: Move[] = [];
  for (;;) {
    const attempt = attemptOf(puzzle, moves);
    if (attempt.result) return attempt;
    const cards = (lists[attempt.turns.length - 1] ?? lists.flat()).map((word) =>
      puzzle.words.indexOf(word),
    );
    moves.push(cards.find((card) => !moves.includes(card)) ?? "pass");
  }
}
