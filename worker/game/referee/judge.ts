import { HOUSE_PRESETS, type HouseRules } from "../house-rules.ts";
import type { Judgement, RefusedReason, SuspectReason } from "../verdict.ts";
import type { Grammar } from "./grammar.ts";
import { memo } from "./lexicon.ts";
import { splitCard, splitClue, type TypedClue, type VisibleCard } from "./phrases.ts";
import { withoutAccents } from "./text.ts";

export type Judge = (
  clue: string,
  visibleWords: readonly string[],
  houseRules?: Partial<HouseRules>,
) => Judgement;

/** From the mildest to the gravest: of several breaches, the surest one is reported. */
const REASONS: readonly (SuspectReason | RefusedReason)[] = [
  "acronym",
  "derived",
  "compound-part",
  "compound",
  "homophone",
  "inflection",
  "augmentative",
  "superlative",
  "diminutive",
  "gender",
  "spelling",
  "accent",
  "several-words",
  "phrase-word",
  "plural",
  "visible",
];

function gravity({ verdict, reason, card }: Judgement): number {
  if (verdict === "ok") return -1;
  // Among suspicions, one that names a card tells the spymaster more.
  return verdict === "suspect" && card === null ? -0.5 : REASONS.indexOf(reason);
}

/** The referee of one language. It imports no grammar, so a page can load just the one it needs. */
export function judgeFor(grammar: Grammar): Judge {
  const cardOf = memo((text) => splitCard(text, grammar));
  const differInNumber = (a: string, b: string): boolean =>
    grammar.isPlural(a, b) || grammar.isPlural(b, a);
  const isSame = (a: string, b: string): boolean => a === b || differInNumber(a, b);

  function refusal(clue: TypedClue, card: VisibleCard): RefusedReason | null {
    // The article counts only against a phrase: "la paz" is LA PAZ, but "a cross" is not ACROSS.
    if (card.mainWords.length && clue.withArticle === card.whole) return "visible";
    for (const word of [clue.whole, ...clue.words]) {
      if (word === card.whole) return "visible";
      if (differInNumber(word, card.whole)) return "plural";
      if (!card.hyphenated && card.mainWords.some((main) => isSame(word, main)))
        return "phrase-word";
    }
    return null;
  }

  function suspicion(
    clue: TypedClue,
    card: VisibleCard,
    soundAlikes: boolean,
  ): SuspectReason | null {
    for (const target of [card.whole, ...card.mainWords]) {
      if (clue.disguises.some((seen) => seen === withoutAccents(target))) return "spelling";
      if (isSame(clue.whole, target)) return "compound-part";
      if (clue.pieces.some((piece) => isSame(piece, target))) {
        return clue.pieces.length > 1 ? "compound" : "inflection";
      }
      for (const word of [clue.whole, ...clue.pieces]) {
        const reason = grammar.resemblance(word, target, soundAlikes);
        // A phrase run together has parts that it never had: LOS ÁNGELES is not losa plus ngeles.
        if (reason === "compound-part" && target === card.whole && card.mainWords.length) continue;
        if (reason) return reason;
      }
    }
    return null;
  }

  function breach(clue: TypedClue, card: string, soundAlikes: boolean): Judgement | null {
    const visible = cardOf(card);
    if (!visible) return null;
    const refused = refusal(clue, visible);
    if (refused) return { verdict: "refused", reason: refused, card };
    const suspect = suspicion(clue, visible, soundAlikes);
    return suspect && { verdict: "suspect", reason: suspect, card };
  }

  return (text, visibleWords, houseRules = {}) => {
    const clue = splitClue(text, grammar);
    if (!clue) return { verdict: "refused", reason: "empty", card: null };
    const soundAlikes = houseRules.homophones ?? HOUSE_PRESETS.usual.homophones;
    let worst = judgeShape(clue, houseRules);
    for (const card of visibleWords) {
      const found = breach(clue, card, soundAlikes);
      if (found && gravity(found) > gravity(worst)) worst = found;
    }
    return worst;
  };
}

/** What the house rules say of the clue by itself, whatever lies on the table. */
function judgeShape({ shape }: TypedClue, rules: Partial<HouseRules>): Judgement {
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
