/** A daily puzzle, as it is frozen in a line of `content/LANGUAGE/daily/puzzles.txt`. */
import type { Identity } from "../game/types.ts";
import { type Day, dayNumber } from "./days.ts";

export interface Puzzle {
  words: string[];
  key: Extract<Identity, "agent" | "bystander" | "assassin">[];
  clues: { word: string; targets: string[] }[];
}

export const AGENTS = 9;

/** The puzzles of a language, which then begin again. A change would move every day's puzzle. */
export const CYCLE = 768;
/** The puzzles in each file that the page may fetch. */
export const SLICE = 32;

/** The line of a day's puzzle, from 0. */
export const placeInCycle = (day: Day): number => ((dayNumber(day) % CYCLE) + CYCLE) % CYCLE;

/** The clues, a mark for each card (its clue's number, `.` or `x`), and the cards. */
export function readPuzzle(line: string): Puzzle {
  const [clues = "", marks = "", cards = ""] = line.split(" | ");
  const words = cards.split(" ");
  return {
    words,
    key: [...marks].map((mark) =>
      mark === "x" ? "assassin" : mark === "." ? "bystander" : "agent",
    ),
    clues: clues.split(" ").map((word, clue) => ({
      word,
      targets: words.filter((_, card) => marks[card] === String(clue + 1)),
    })),
  };
}
