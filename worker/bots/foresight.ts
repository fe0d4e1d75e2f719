import type { Forecast } from "./forecast.ts";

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
