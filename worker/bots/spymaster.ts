/** Choosing a clue, or a card to cover. */
import type { HouseRules } from "../game/house-rules.ts";
import { judgeClue } from "../game/referee.ts";
import { byPull, pullsOf } from "./association.ts";
import { type Forecast, forecast, type Stake, withForesight } from "./clue-value.ts";
import type { Knowledge } from "./knowledge.ts";
import { boardOf } from "./paths.ts";
import { WELL_KNOWN } from "./reading/forms.ts";
import { looksDerived, shortlist } from "./shortlist.ts";
import { keyOf, spellingOf } from "./terms.ts";

export interface Position {
  /** Every word on the table, and what each is to the spymaster. */
  words: string[];
  stakes: Stake[];
  /** Those of the words that are not covered. */
  visible: string[];
  /** The clues given so far, by anybody. */
  given: string[];
  rules: HouseRules;
  daring: number;
}

export interface Plan extends Forecast {
  word: string;
  pulls: number[];
}

/** Clues are weighed this many at a time, and the first batch nearly always holds a good one. */
const BATCH = 60;
/** A clue that pulls this much towards an assassin is only a last resort. */
const TOO_CLOSE = 0.3;
/** A word that it hardly knows may fit any clue, so it counts as fitting a little. */
const UNKNOWN_PULL = 0.25;

/** Every clue for an own word that is new to the game, the more promising first. */
function* plans(knowledge: Knowledge, { words, stakes, given, daring }: Position): Generator<Plan> {
  const board = boardOf(knowledge, words);
  const isKnown = (place: number): boolean => (board.masses[place] ?? 0) >= WELL_KNOWN / 2;
  const weigh = (term: number): Plan => {
    const pulls = pullsOf(knowledge, new Map([[term, 1]]), board).map((pull, place) =>
      isKnown(place) || stakes[place] === "own" ? pull : Math.max(pull, UNKNOWN_PULL),
    );
    return { ...forecast(pulls, stakes, daring), word: spellingOf(knowledge, term), pulls };
  };
  const used = given
    .map(keyOf)
    .flatMap((key) => [key, `${key}s`, key.replace(/s$/, ""), key.replace(/es$/, "")]);
  const isFair = ({ word, targets }: Plan): boolean =>
    !used.includes(keyOf(word)) && !targets.some((place) => looksDerived(word, words[place] ?? ""));
  const isRisky = ({ pulls, value }: Plan): boolean =>
    value <= 0 ||
    stakes.some((stake, place) => stake === "assassin" && (pulls[place] ?? 0) >= TOO_CLOSE);

  const terms = shortlist(knowledge, board, stakes);
  const risky: Plan[] = [];
  for (let start = 0; start < terms.length; start += BATCH) {
    const batch = terms
      .slice(start, start + BATCH)
      .map(weigh)
      .filter(isFair)
      .sort((a, b) => b.value - a.value);
    risky.push(...batch.filter(isRisky));
    yield* withForesight(batch.filter((plan) => !isRisky(plan)));
  }
  yield* risky.sort((a, b) => b.value - a.value);
}

/** Null if it has no clue for any of its words, as when it knows none of them. */
export function chooseClue(knowledge: Knowledge, position: Position): Plan | null {
  const { visible, rules } = position;
  for (const plan of plans(knowledge, position)) {
    // The referee cannot tell a proper name, but the data spells one with a capital.
    if (rules.properNames === "none" && plan.word !== plan.word.toLowerCase()) continue;
    if (judgeClue(plan.word, visible, knowledge.language, rules).verdict === "ok") return plan;
  }
  return null;
}

const placesOf = ({ stakes }: Position, stake: Stake): number[] =>
  [...stakes.keys()].filter((place) => stakes[place] === stake);

/** The own words that it does not know, and so cannot clue. */
export function unclueable(knowledge: Knowledge, position: Position): number[] {
  const { masses } = boardOf(knowledge, position.words);
  return placesOf(position, "own").filter((place) => !masses[place]);
}

/** The rival word most in the way of the clue that it would give with no rivals about. */
export function rivalToCover(knowledge: Knowledge, position: Position): number | undefined {
  const stakes = position.stakes.map((stake) => (stake === "rival" ? null : stake));
  const [plan] = plans(knowledge, { ...position, stakes });
  return byPull(placesOf(position, "rival"), plan?.pulls ?? [])[0];
}

/** The own word that its best clues leave out. */
export function ownToCover(knowledge: Knowledge, position: Position): number | undefined {
  const waiting = new Set(placesOf(position, "own"));
  let looked = 0;
  for (const { targets } of plans(knowledge, position)) {
    for (const place of targets) if (waiting.size > 1) waiting.delete(place);
    if (waiting.size < 2 || ++looked === BATCH / 3) break;
  }
  return unclueable(knowledge, position)[0] ?? [...waiting][0];
}
