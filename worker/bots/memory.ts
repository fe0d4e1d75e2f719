/** What earlier clues still say about the table. It is all worked out afresh from the log. */
import type { Team } from "../game/types.ts";
import type { GameView } from "../protocol/view.ts";
import { byPull, understand } from "./association.ts";
import type { Knowledge } from "./knowledge.ts";
import type { Board } from "./paths.ts";

interface Given {
  team: Team;
  word: string | null;
  number: number;
  /** The agents found while it was the clue in play. */
  found: number[];
  /** The places that were out of play when it was given. */
  gone: number[];
  fell: boolean;
}

/** How many cards a clue with no number is taken to mean. */
export const UNNUMBERED = 3;

/** Reading a clue takes time, and old ones have mostly been answered. */
const REMEMBERED = 4;

function cluesGiven({ log, cards }: GameView): Given[] {
  const clues: Given[] = [];
  const gone: number[] = [];
  let guessed = -1;
  for (const entry of log) {
    const last = clues.at(-1);
    if (entry.type === "clue") {
      const number = typeof entry.number === "number" ? entry.number : UNNUMBERED;
      clues.push({
        team: entry.team,
        word: entry.word,
        number,
        found: [],
        gone: [...gone],
        fell: false,
      });
    } else if (entry.type === "guess" || entry.type === "cover") {
      guessed = entry.card;
      if (cards[guessed]?.identity) gone.push(guessed);
      const right = entry.result === last?.team || entry.result === "agent";
      if (entry.type === "guess" && right) last?.found.push(guessed);
    } else if (last && entry.type === "undo") {
      last.found = last.found.filter((card) => card !== guessed);
      if (gone.at(-1) === guessed) gone.pop();
    } else if (last && entry.type === "ruling") last.fell = entry.upheld;
  }
  return clues;
}

export interface Memory {
  /** For each place, the pull of the earlier clue that probably meant it. */
  owed: number[];
  /** The same for clues with the number 0, which say what to leave alone. */
  shunned: number[];
}

/** What `team`'s finished clues left to be found among the open places. */
export function recall(
  knowledge: Knowledge,
  game: GameView,
  board: Board,
  team: Team,
  open: number[],
): Memory {
  const memory: Memory = { owed: Array(board.size).fill(0), shunned: Array(board.size).fill(0) };
  const unanswered = cluesGiven(game)
    .slice(0, game.clue ? -1 : undefined)
    .filter((clue) => clue.team === team && !clue.fell)
    .filter(({ number, found }) => number === 0 || found.length < number);
  const agents = [...game.cards.keys()].filter((place) => {
    const identity = game.cards[place]?.identity;
    return identity === team || identity === "agent";
  });
  for (const { word, number, found, gone } of unanswered.slice(-REMEMBERED)) {
    const pulls = word === null ? null : understand(knowledge, word, board)?.pulls;
    if (!pulls) continue;
    // An agent that turned up later may have been one of those meant, which settles the debt.
    const since = agents.filter((place) => !gone.includes(place) && !found.includes(place));
    const meant = number
      ? byPull([...open, ...since], pulls).slice(0, number - found.length)
      : open;
    const into = number ? memory.owed : memory.shunned;
    for (const place of meant) into[place] = Math.max(into[place] ?? 0, pulls[place] ?? 0);
  }
  return memory;
}
