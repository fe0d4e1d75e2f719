/** A turn for each clue, then a last chance at the agents still hidden. */
import { AGENTS, type Puzzle } from "./puzzle.ts";

/** A card's place, or the end of a turn by choice. */
export type Move = number | "pass";

/** `solved` is every agent with a slip on the way; `partial` is fewer. */
export type Result = "perfect" | "solved" | "partial" | "lost";

export interface Attempt {
  /** The cards turned over in each turn so far. The one after the last clue's is the last chance. */
  turns: number[][];
  found: number;
  result?: Result;
}

/** The agents of a clue that are still hidden. */
export const hiddenOf = ({ words, clues }: Puzzle, clue: number, turned: number[]): string[] =>
  clues[clue]?.targets.filter((word) => !turned.includes(words.indexOf(word))) ?? [];

/** Moves that could not be made are skipped, as they come from the browser's storage. */
export function attemptOf(puzzle: Puzzle, moves: readonly Move[]): Attempt {
  const { key, clues } = puzzle;
  const turns: number[][] = [[]];
  let found = 0;
  for (const move of moves) {
    if (move !== "pass") {
      if (!Number.isInteger(move) || !key[move] || turns.flat().includes(move)) continue;
      turns.at(-1)?.push(move);
      if (key[move] === "assassin") return { turns, found, result: "lost" };
      if (key[move] === "agent") found++;
    }
    const turned = turns.flat();
    if (found === AGENTS) {
      return { turns, found, result: turned.length === AGENTS ? "perfect" : "solved" };
    }
    if (move === "pass" || key[move] === "bystander") {
      if (turns.length > clues.length) return { turns, found, result: "partial" };
      turns.push([]);
    }
    while (turns.length <= clues.length && !hiddenOf(puzzle, turns.length - 1, turned).length) {
      turns.push([]);
    }
  }
  return { turns, found };
}
