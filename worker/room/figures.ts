import { CHARACTERS, FIGURES } from "../protocol/figures.ts";
import type { Person } from "./stored.ts";

/**
 * A newcomer's figure. The search starts at their wish, or else at a place given by their name, so
 * that they tend to be the same in every room. A character comes twice only once all are taken.
 */
export function firstFigure(
  people: readonly Person[],
  name: string,
  wish?: number,
): number | undefined {
  const { length } = CHARACTERS;
  const start =
    wish ?? [...name].reduce((sum, letter) => (sum * 31 + letter.charCodeAt(0)) % 65_521, 0);
  const taken = people.flatMap(({ figure }) => figure ?? []);
  const uses = (figure: number): number =>
    taken.filter((each) => each % length === figure % length).length;
  return Array.from({ length: FIGURES }, (_, n) => n - (n % length) + ((start + n) % length))
    .filter((figure) => !taken.includes(figure))
    .sort((a, b) => uses(a) - uses(b))[0];
}
