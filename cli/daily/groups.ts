/** The clue groups that boards are built around, weighed against the web of associations. */
import { clueStrengths } from "../../worker/bots/association.ts";
import type { Language } from "../../worker/game/types.ts";
import { dailyLines } from "../content/daily.ts";
import { knowledgeOf } from "../knowledge.ts";

export interface Group {
  clue: string;
  /** The cards that the clue means: plainly, and by a second sense or a detail. */
  plain: string[];
  sly: string[];
  /** Cards near its subject, which it does not mean. */
  decoys: string[];
  /** How well the clue fits a card, from 0 to 1, by the computers' judgement. */
  fit(card: string): number;
}

export const cardsOf = ({ plain, sly, decoys }: Omit<Group, "fit">): string[] => [
  ...plain,
  ...sly,
  ...decoys,
];

export function readGroups(language: Language): Group[] {
  const groups = dailyLines(language, "groups").map((line) => {
    const [[clue = ""] = [], plain = [], sly = [], decoys = []] = line
      .toUpperCase()
      .split(/[:|]/)
      .map((part) => part.match(/\S+/g) ?? []);
    return { clue, plain, sly, decoys };
  });
  const cards = [...new Set(groups.flatMap(cardsOf))];
  const places = new Map(cards.map((card, place) => [card, place]));
  return groups.map((group) => {
    const fits = clueStrengths(knowledgeOf(language), group.clue.toLowerCase(), cards);
    return { ...group, fit: (card) => fits[places.get(card) ?? -1] ?? 0 };
  });
}
