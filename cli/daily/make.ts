/** Makes a language's whole cycle of puzzles. It is run once: what it writes is then frozen. */
import { CYCLE } from "../../worker/daily/puzzle.ts";
import { shuffle } from "../../worker/game/shuffle.ts";
import type { Language } from "../../worker/game/types.ts";
import { seeded } from "../bots/seeded.ts";
import { buildBoard, type Clue, closeClue, getAlong, slyClue } from "./board.ts";
import { cardsOf, type Group, readGroups } from "./groups.ts";

/** How the nine agents are shared among the clues. */
const SHAPES = [
  [3, 3, 3],
  [2, 3, 4],
  [2, 2, 2, 3],
];

/** The clues of a board that have rivals. With none, a blind guesser is nearly always perfect. */
const CLOSE = 2;

/** The days before a clue may come back, counted round the end of the cycle too. */
export const REST = 60;
const LEEWAY = 3;
const TRIES = 2000;

export function makePuzzles(language: Language, count = CYCLE): string[] {
  const groups = readGroups(language);
  const random = seeded(`daily ${language}`);
  const materials = { language, stock: groups.flatMap(cardsOf), random };
  const uses = new Map<Group, { day: number; cards: string }[]>();
  const cardsMeant = ({ targets }: Clue): string => targets.toSorted().join();

  function chooseClues(day: number, shape: number[]): Clue[] | null {
    const clues: Clue[] = [];
    // Those used least come first, give or take some uses, so that they come in no fixed order.
    const queue = groups
      .map((group) => ({ group, past: uses.get(group) ?? [], luck: LEEWAY * random() }))
      .filter(({ past }) =>
        past.every((use) => Math.min(day - use.day, CYCLE + use.day - day) >= REST),
      )
      .sort((a, b) => a.past.length + a.luck - b.past.length - b.luck);
    for (const { group, past } of queue) {
      const choose = clues.length < CLOSE ? closeClue : slyClue;
      const clue = choose(group, shape[clues.length] ?? 0, random);
      if (!clue || past.some(({ cards }) => cards === cardsMeant(clue))) continue;
      if (clues.every((other) => getAlong(clue, other))) clues.push(clue);
      if (clues.length === shape.length) return shuffle(clues, random);
    }
    return null;
  }

  return Array.from({ length: count }, (_, day) => {
    for (let tries = 0; tries < TRIES; tries++) {
      const [shape = []] = shuffle(SHAPES, random);
      const clues = chooseClues(day, shuffle(shape, random));
      const line = clues && buildBoard(clues, materials);
      if (!line) continue;
      for (const clue of clues) {
        uses.set(clue.group, [...(uses.get(clue.group) ?? []), { day, cards: cardsMeant(clue) }]);
      }
      return line;
    }
    throw new Error(`The groups of ${language} make no fair board for day ${day}`);
  });
}
