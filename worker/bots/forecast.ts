/** What a stranger would probably do with a clue, and what that is worth. */

/** What a word is to the spymaster. A word that cannot be guessed has no stake. */
export type Stake = "own" | "rival" | "bystander" | "assassin" | null;

export interface Forecast {
  /** In agents gained, less the cost of the misses risked. */
  value: number;
  /** The places meant, the likeliest first. */
  targets: number[];
}

/** A guesser picks a card with odds that grow e-fold with each this much pull. */
const NOISE = 0.09;
const COST = { rival: 0.7, bystander: 0.1, assassin: 12 };
/** The least pull for which a card is counted in the number, and how far urgency lowers it. */
const CLEAR = 0.4;
const DARING = 0.05;
/** A clue for several cards needs one link that nobody would miss. */
const ANCHOR = 0.55;
const MOST_TARGETS = 4;

const odds = (pull: number): number => Math.exp(pull / NOISE);

/** Own words count by their likely pull, and all others by their wary one. */
export function forecast(
  likely: number[],
  wary: number[],
  stakes: readonly Stake[],
  urgency: number,
): Forecast {
  const own: number[] = [];
  let right = 0;
  let wrong = 0;
  let cost = 0;
  stakes.forEach((stake, place) => {
    if (stake === "own") {
      own.push(place);
      right += odds(likely[place] ?? 0);
    } else if (stake) {
      const chance = odds(wary[place] ?? 0);
      wrong += chance;
      cost += chance * COST[stake] * (stake === "assassin" ? 1 : 1 - urgency / 2);
    }
  });
  own.sort((a, b) => (likely[b] ?? 0) - (likely[a] ?? 0));

  const result: Forecast = { value: 0, targets: [] };
  let reached = 1;
  const anchored = own.some((place) => (likely[place] ?? 0) >= ANCHOR);
  for (const place of own.slice(0, anchored ? MOST_TARGETS : 1)) {
    const pull = likely[place] ?? 0;
    const gain = (right - cost) / (right + wrong);
    if (result.targets.length && (gain <= 0 || pull < CLEAR - DARING * urgency)) break;
    result.value += reached * gain;
    result.targets.push(place);
    reached *= right / (right + wrong);
    right -= odds(pull);
  }
  return result;
}
