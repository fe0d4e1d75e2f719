/** A blind test of the spymaster's clues, for somebody else to guess. */
import { readFileSync, statSync } from "node:fs";
import * as v from "valibot";
import { keyOf } from "../../worker/bots/terms.ts";
import { DECKS } from "../../worker/content/catalog.ts";
import { shuffle } from "../../worker/game/shuffle.ts";
import { BOARD_SIZE, type Language } from "../../worker/game/types.ts";
import { WordsSchema } from "./questions.ts";
import { seeded } from "./seeded.ts";
import { Table } from "./table.ts";

const QUESTIONS = 150;

export interface Question {
  shown: { id: number; words: string[]; clue: string; number: number };
  own: string[];
  assassin: string[];
}

/** The decks that the games take turns with, or a list of own words. */
export type Cards = { decks: string[] } | { words: string[] };

/** `choice` is `packs`, a deck's id or a file with a word a line. Text says what is wrong with it. */
export function cardsFor(language: Language, choice: string = language): Cards | string {
  const ids = DECKS.filter((deck) => deck.language === language).map(({ id }) => id);
  if (choice === "packs") return { decks: ids.slice(1) };
  if (ids.includes(choice)) return { decks: [choice] };
  if (!statSync(choice, { throwIfNoEntry: false })?.isFile()) {
    return `"${choice}" is not a file, nor one of: packs, ${ids.join(", ")}.`;
  }
  const lines = readFileSync(choice, "utf8")
    .split("\n")
    .map((line) => line.trim());
  const words = [
    ...new Map(
      lines
        .filter((line) => line && !line.startsWith("#"))
        .map((line) => [line.toLowerCase(), line]),
    ).values(),
  ];
  return words.length < BOARD_SIZE
    ? `${choice} needs ${BOARD_SIZE} different words, a line each.`
    : { words };
}

/** One clue from a random turn of each game: two from the same game would give each other away. */
export function setExam(
  language: Language,
  seed: string,
  from: Cards,
  length = QUESTIONS,
): Question[] {
  return Array.from({ length }, (_, index) => {
    const random = seeded(`${language} ${seed} ${index}`);
    const table =
      "words" in from
        ? new Table({ language }, random, from.words)
        : new Table(
            { language, decks: [from.decks[index % from.decks.length] ?? language] },
            random,
          );
    const moves = shuffle(table.playOut(), random);
    const { view, draft } =
      moves.find((move) => move.draft.type === "clue" && move.draft.word) ?? {};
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
  const left = new Map(shown.words.map((word) => [keyOf(word), word]));
  for (const guess of guesses.slice(0, shown.number)) {
    const word = left.get(keyOf(guess));
    if (!word) return `${guess} is not on that board, or is guessed twice`;
    left.delete(keyOf(word));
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
