import { FINE } from "../../support/memory-table.ts";
import { pick, seeded } from "../../support/seeded.ts";

/** Plays any legal move, so that the room is tried beyond the habits of the real computers. */
export function erraticMind(seed) {
  const random = seeded(`mind ${seed}`);
  return async () =>
    ({ you, game }) => {
      const moves = ["clue", "cover", "guess", "stop", "unknown"];
      const type = pick(
        you.can.filter((each) => moves.includes(each)),
        random,
      );
      const card = pick(you.choices, random);
      return { type, game: game.number, step: game.step, word: FINE, number: 2, card };
    };
}
