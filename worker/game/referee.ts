import { HOUSE_PRESETS, type HouseRules } from "./house-rules.ts";
import { readCard } from "./referee/card.ts";
import { type Clue, readClue } from "./referee/clue.ts";
import { ENGLISH } from "./referee/en/grammar.ts";
import { SPANISH } from "./referee/es/grammar.ts";
import { findBreach, gravity } from "./referee/find-breach.ts";
import type { Grammar } from "./referee/grammar.ts";
import type { Judgement } from "./verdict.ts";

const GRAMMARS: Record<"es" | "en", Grammar> = { es: SPANISH, en: ENGLISH };

/** Judges a clue as typed against the words still visible. Pure: no clock, no randomness. */
export function judgeClue(
  clue: string,
  visibleWords: readonly string[],
  language: "es" | "en",
  houseRules: Partial<HouseRules> = {},
): Judgement {
  const grammar = GRAMMARS[language];
  const typed = readClue(clue, grammar);
  if (!typed) return { verdict: "refused", reason: "empty", card: null };

  const soundAlikes = houseRules.homophones ?? HOUSE_PRESETS.usual.homophones;
  let worst = judgeShape(typed, houseRules);
  for (const text of visibleWords) {
    const card = readCard(text, grammar);
    const found = card && findBreach(typed, card, soundAlikes);
    if (found && gravity(found) > gravity(worst)) worst = found;
  }
  return worst;
}

/** The lexicons are built on first use, which takes longer than a message's share of CPU. */
export function prepareReferee(): void {
  judgeClue("sacapuntas pequeñitos", ["PERRO", "PARAGUAS"], "es");
  judgeClue("running snowmen", ["HORSE", "RAINBOW"], "en");
}

/** What the house rules say of the clue by itself, whatever lies on the table. */
function judgeShape({ shape }: Clue, rules: Partial<HouseRules>): Judgement {
  const { usual } = HOUSE_PRESETS;
  // A program cannot tell a name from a phrase, so either rule lets several words through.
  const several =
    (rules.phrases ?? usual.phrases) || (rules.properNames ?? usual.properNames) === "several";
  if (shape === "several" && !several) {
    return { verdict: "refused", reason: "several-words", card: null };
  }
  if (shape === "glued" && !several) return { verdict: "suspect", reason: "compound", card: null };
  if (shape === "acronym" && !(rules.acronyms ?? usual.acronyms)) {
    return { verdict: "suspect", reason: "acronym", card: null };
  }
  return { verdict: "ok", reason: null, card: null };
}
