/** Choosing a clue, or a card to cover. */
import type { HouseRules } from "../game/house-rules.ts";
import { judgeClue } from "../game/referee.ts";
import { type Forecast, forecast, type Stake } from "./forecast.ts";
import { withForesight } from "./foresight.ts";
import type { Knowledge } from "./knowledge.ts";
import { type Board, boardOf, byPull, termPull } from "./pull.ts";
import { shortlist } from "./shortlist.ts";
import { keyOf, plain, spellingOf } from "./terms.ts";

export interface Position {
  /** The visible words, and what each is to the spymaster. */
  words: string[];
  stakes: Stake[];
  /** The clues given so far, by anybody. */
  given: string[];
  rules: HouseRules;
  urgency: number;
}

export interface Plan extends Forecast {
  word: string;
  wary: number[];
}

/** Clues are weighed this many at a time, and the first batch nearly always holds a good one. */
const BATCH = 40;
/** A clue that pulls this much towards an assassin is only a last resort. */
const TOO_CLOSE = 0.18;

/** Every clue that is new to the game, the more promising first. */
function* plans(
  knowledge: Knowledge,
  { words, stakes, given, urgency }: Position,
): Generator<Plan> {
  const board = boardOf(knowledge, words);
  const part = (own: boolean): Board => ({
    size: board.size,
    standIns: board.standIns.filter(({ place }) => (stakes[place] === "own") === own),
  });
  const [ours, others] = [part(true), part(false)];
  const used = given
    .map(plain)
    .flatMap((key) => [key, `${key}s`, key.replace(/s$/, ""), key.replace(/es$/, "")]);
  const weigh = (terms: number[]): Plan[] =>
    terms
      .filter((term) => !used.includes(keyOf(knowledge, term)))
      .map((term) => {
        const wary = termPull(knowledge, term, others, knowledge.linkMost);
        const outlook = forecast(termPull(knowledge, term, ours), wary, stakes, urgency);
        return { ...outlook, word: spellingOf(knowledge, term), wary };
      })
      .sort((a, b) => b.value - a.value);
  const isRisky = ({ wary, value }: Plan): boolean =>
    value <= 0 ||
    stakes.some((stake, place) => stake === "assassin" && (wary[place] ?? 0) >= TOO_CLOSE);

  const terms = shortlist(knowledge, board, stakes);
  const risky: Plan[] = [];
  for (let start = 0; start < terms.length; start += BATCH) {
    const batch = weigh(terms.slice(start, start + BATCH));
    risky.push(...batch.filter(isRisky));
    yield* withForesight(batch.filter((plan) => !isRisky(plan)));
  }
  yield* risky.sort((a, b) => b.value - a.value);
  // There are more clues than a game can have turns, so there is always a move.
  yield* weigh([...new Set(knowledge.clueTerms)]);
}

/** Null only if the referee allows no clue at all. */
export function chooseClue(knowledge: Knowledge, position: Position): Plan | null {
  const { words, rules } = position;
  for (const plan of plans(knowledge, position)) {
    // The referee cannot tell a proper name, but the data spells one with a capital.
    if (rules.properNames === "none" && plan.word !== plan.word.toLowerCase()) continue;
    if (judgeClue(plan.word, words, knowledge.language, rules).verdict === "ok") return plan;
  }
  return null;
}

/** The rival word most in the way of the clue that it would give with no rivals about. */
export function rivalToCover(knowledge: Knowledge, position: Position): number | undefined {
  const rivals = [...position.stakes.keys()].filter((place) => position.stakes[place] === "rival");
  const stakes = position.stakes.map((stake) => (stake === "rival" ? null : stake));
  const [plan] = plans(knowledge, { ...position, stakes });
  return byPull(rivals, plan?.wary ?? [])[0];
}

/** The own word that its best clues leave out. */
export function ownToCover(knowledge: Knowledge, position: Position): number | undefined {
  const waiting = new Set(
    [...position.stakes.keys()].filter((place) => position.stakes[place] === "own"),
  );
  let looked = 0;
  for (const { targets } of plans(knowledge, position)) {
    for (const place of targets) if (waiting.size > 1) waiting.delete(place);
    if (waiting.size < 2 || ++looked === BATCH / 2) break;
  }
  return [...waiting][0];
}
