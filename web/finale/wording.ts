/** The ending in sentences, for the screen and for the picture that is shared. */
import type { GameView, PersonView } from "../../worker/protocol/view.ts";
import { capitals } from "../../worker/words/capitals.ts";
import { cardName } from "../game/card-name.ts";
import type { Texts } from "../locales/en/finale.ts";
import { listOf, t, textsOf } from "../locales/index.ts";
import type { Award } from "./awards.ts";
import type { Actor } from "./story.ts";

export const finaleTexts = textsOf<Texts>("finale");

/** The letters of names that a greeting has room for. */
const MOST_LETTERS = 30;

function nameOf({ person, team, leads }: Actor): string {
  if (person || !team) return person?.name ?? t.players;
  return leads ? t.seats[`${team}-spymaster`] : t.team(team);
}

export function wordsOf(award: Award, game: GameView): Record<"title" | "name" | "reason", string> {
  const { kind, to, count, clue, card } = award;
  const { title, reason } = finaleTexts().awards[kind];
  const about = card === undefined ? capitals(clue ?? "", game.language) : cardName(game, card);
  return { title, name: nameOf(to), reason: reason(count, about) };
}

/** A word for the winners, or for those who lost together. Blank where there are no names. */
export function salute({ outcome }: GameView, cast: PersonView[]): string {
  const say = finaleTexts();
  const names = cast.map(({ name }) => name);
  const fit = names.filter((_, at) => names.slice(0, at + 1).join().length <= MOST_LETTERS).length;
  // Nobody is left out alone.
  if (names.length > fit + 1) names.push(say.others(names.splice(fit).length));
  return names.length ? (outcome?.winner ? say.wellPlayed : say.nextTime)(listOf(names)) : "";
}
