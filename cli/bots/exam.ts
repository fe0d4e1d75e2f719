/** A blind test of the spymaster's clues, for somebody else to guess. */
import * as v from "valibot";
import { plain } from "../../worker/bots/terms.ts";
import { shuffle } from "../../worker/game/shuffle.ts";
import type { Language } from "../../worker/game/types.ts";
import { WordsSchema } from "./questions.ts";
import { seeded } from "./seeded.ts";
import { Table } from "./table.ts";

const QUESTIONS = 150;

export interface Question {
  shown: { id: number; words: string[]; clue: string; number: number };
  own: string[];
  assassin: string[];
}

/** One clue from a random turn of each game: two from the same game would give each other away. */
export function setExam(language: Language, seed: string, length = QUESTIONS): Question[] {
  return Array.from({ length }, (_, index) => {
    const random = seeded(`${language} ${seed} ${index}`);
    const moves = shuffle(new Table({ language }, random).playOut(), random);
    const { view, draft } = moves.find((move) => move.draft.type === "clue") ?? {};
    if (!view?.game || draft?.type !== "clue") throw new Error("A game had no clue");
    const { team, cards } = view.game;
    const visible = cards.flatMap(({ word, identity }, card) =>
      identity ? [] : [{ word, is: view.key?.[card] }],
    );
    const words = shuffle(visible, random).map(({ word }) => word);
    return {
      shown: { id: index + 1, words, clue: String(draft.word), number: Number(draft.number) },
      own: visible.filter(({ is }) => is === team).map(({ word }) => word),
      assassin: visible.filter(({ is }) => is === "assassin").map(({ word }) => word),
    };
  });
}

export const AnswerSchema = v.object({
  id: v.pipe(v.union([v.number(), v.string()], "must be a number"), v.transform(Number)),
  guesses: v.pipe(WordsSchema, v.nonEmpty("must have at least one word")),
});

export interface Turn {
  guesses: number;
  own: number;
  assassin: number;
}

/** A turn stops at the first miss or at the clue's number. */
export function markTurn({ shown, own, assassin }: Question, guesses: string[]): Turn | string {
  const turn: Turn = { guesses: 0, own: 0, assassin: 0 };
  const left = new Map(shown.words.map((word) => [plain(word), word]));
  for (const guess of guesses.slice(0, shown.number)) {
    const word = left.get(plain(guess.trim()));
    if (!word) return `${guess} is not on that board, or is guessed twice`;
    left.delete(plain(word));
    turn.guesses++;
    if (!own.includes(word)) return { ...turn, assassin: Number(assassin.includes(word)) };
    turn.own++;
  }
  return turn;
}

export const share = (part: number, whole: number): string =>
  `${((100 * part) / whole).toFixed(1)}% (${part} of ${whole})`;

export function report(turns: Turn[]): string {
  const total = (field: keyof Turn): number => turns.reduce((sum, turn) => sum + turn[field], 0);
  return [
    `Guesses that are own agents: ${share(total("own"), total("guesses"))}`,
    `Turns that hit the assassin: ${share(total("assassin"), turns.length)}`,
    `Own agents found a clue: ${(total("own") / turns.length).toFixed(2)}`,
  ].join("\n");
}
