/** What a stranger would probably do with a clue, and what that is worth. */
import { byPull, FAINT } from "./association.ts";

/** What a word is to the spymaster. A word that cannot be guessed has no stake. */
export type Stake = "own" | "rival" | "bystander" | "assassin" | null;

export interface Forecast {
  /** In agents gained, less the cost of the misses risked. */
  value: number;
  /** The places meant, the likeliest first. */
  targets: number[];
}

const COST = { rival: 0.7, bystander: 0.15, assassin: 10 };
/** The least pull for which a card is counted in the number, and how far daring lowers it. */
const CLEAR = 0.3;
const DARING = 0.18;
/** A guesser who has time to think picks a card with odds that grow e-fold with this much pull. */
const NOISE = 0.042;
/** The web lacks some links that a guesser sees, so an assassin counts as this much nearer. */
const WARY = 0.03;
/** A clue for several cards needs one link that is plain. */
const ANCHOR = 0.43;
const MOST_TARGETS = 4;

const odds = (pull: number): number => Math.exp(pull / NOISE);

export function forecast(pulls: number[], stakes: readonly Stake[], daring: number): Forecast {
  const own: number[] = [];
  let right = 0;
  let wrong = 0;
  let cost = 0;
  stakes.forEach((stake, place) => {
    const pull = pulls[place] ?? 0;
    if (stake === "own") {
      own.push(place);
      right += odds(pull);
    } else if (stake) {
      wrong += odds(pull);
      cost +=
        COST[stake] * (stake === "assassin" ? odds(pull + WARY) : odds(pull) * (1 - daring / 2));
    }
  });

  const result: Forecast = { value: 0, targets: [] };
  const least = Math.max(FAINT, CLEAR - DARING * daring);
  let reached = 1;
  const anchored = own.some((place) => (pulls[place] ?? 0) >= ANCHOR);
  for (const place of byPull(own, pulls).slice(0, anchored ? MOST_TARGETS : 1)) {
    const pull = pulls[place] ?? 0;
    const gain = (right - cost) / (right + wrong);
    if (result.targets.length && (gain <= 0 || pull < least)) break;
    result.value += reached * gain;
    result.targets.push(place);
    reached *= right / (right + wrong);
    right -= odds(pull);
  }
  return result;
}

/** What an agent that a later clue may find is worth beside one found now. */
const FORESIGHT = 0.6;

/** Reorders plans, given best first, so as not to break up the groups that later clues could use. */
export function withForesight<Plan extends Forecast>(batch: Plan[]): Plan[] {
  const bits = ({ targets }: Plan): number => targets.reduce((all, place) => all | (1 << place), 0);
  const groups = batch
    .filter(({ value }) => value > 1)
    .map((plan) => ({ cards: bits(plan), extra: plan.value - 1 }));
  const worth = (plan: Plan): number => {
    let taken = bits(plan);
    let later = 0;
    for (const { cards, extra } of groups) {
      if (cards & taken) continue;
      taken |= cards;
      later += extra;
    }
    return plan.value + FORESIGHT * later;
  };
  return batch
    .map((plan) => ({ plan, worth: worth(plan) }))
    .sort((a, b) => b.worth - a.worth)
    .map(({ plan }) => plan);
}
