import type { Judgement, RefusedReason, SuspectReason } from "../verdict.ts";
import type { Card } from "./card.ts";
import type { Clue } from "./clue.ts";
import { resemblance } from "./resemblance.ts";
import type { Word } from "./word.ts";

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

export function gravity({ verdict, reason, card }: Judgement): number {
  if (verdict === "ok") return -1;
  // Among suspicions, one that names a card tells the spymaster more.
  return verdict === "suspect" && card === null ? -0.5 : REASONS.indexOf(reason);
}

export function findBreach(clue: Clue, card: Card, soundAlikes: boolean): Judgement | null {
  const refused = refusal(clue, card);
  if (refused) return { verdict: "refused", reason: refused, card: card.text };
  const suspect = suspicion(clue, card, soundAlikes);
  return suspect && { verdict: "suspect", reason: suspect, card: card.text };
}

function differInNumber(a: Word, b: Word): boolean {
  const { isPlural } = a.grammar;
  return isPlural(a.exact, b.exact) || isPlural(b.exact, a.exact);
}

function isSameWord(a: Word, b: Word): boolean {
  return a.exact === b.exact || differInNumber(a, b);
}

function refusal(clue: Clue, card: Card): RefusedReason | null {
  for (const word of [clue.whole, ...clue.words]) {
    if (word.exact === card.whole.exact) return "visible";
    if (differInNumber(word, card.whole)) return "plural";
    if (card.hyphenated) continue;
    if (card.mainWords.some((main) => isSameWord(word, main))) return "phrase-word";
  }
  return null;
}

function suspicion(clue: Clue, card: Card, soundAlikes: boolean): SuspectReason | null {
  for (const target of [card.whole, ...card.mainWords]) {
    if (clue.disguises.includes(target.plain)) return "spelling";
    if (isSameWord(clue.whole, target)) return "compound-part";
    for (const piece of clue.pieces) {
      if (isSameWord(piece, target)) return clue.pieces.length > 1 ? "compound" : "inflection";
    }
    for (const word of [clue.whole, ...clue.pieces]) {
      const reason = resemblance(word, target, soundAlikes);
      // A phrase run together has parts that it never had: LOS ÁNGELES is not losa plus ngeles.
      if (reason === "compound-part" && target === card.whole && card.mainWords.length) continue;
      if (reason) return reason;
    }
  }
  return null;
}
