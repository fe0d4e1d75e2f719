import type { SuspectReason } from "../verdict.ts";
import { type Stem, VERB } from "./grammar.ts";
import type { Word } from "./word.ts";

/** Why a clue looks like a breach of a card that it is neither equal to nor a plural of. */
export function resemblance(clue: Word, card: Word, soundAlikes: boolean): SuspectReason | null {
  const { grammar } = card;
  if (share(clue.lemmas, card.lemmas)) {
    const accented = clue.exact !== clue.plain || card.exact !== card.plain;
    if (!accented) return "inflection";
    if (!soundAlikes) return "accent";
    return grammar.accentIsIdle(card.exact) && clue.exact === card.plain ? "spelling" : null;
  }
  if (share(clue.spellings, card.spellings)) return "spelling";
  if (share(clue.sounds, card.sounds)) return soundAlikes ? null : "homophone";

  for (const a of clue.lemmas) {
    for (const b of card.lemmas) {
      const reason = grammar.sibling(a, b);
      if (reason) return reason;
    }
  }
  const affix = sharedStem(clue, card);
  if (affix && affix !== "derived") return affix;
  if (card.lemmas.some((lemma) => clue.parts.has(lemma))) return "compound";
  if (clue.lemmas.some((lemma) => card.parts.has(lemma))) return "compound-part";
  return affix ?? (share(clue.families, card.families) ? "derived" : null);
}

function share(a: readonly string[], b: readonly string[]): boolean {
  return a.some((item) => b.includes(item));
}

function sharedStem(clue: Word, card: Word): SuspectReason | null {
  let found: SuspectReason | null = null;
  for (const [text, ours] of clue.stems) {
    const theirs = card.stems.get(text);
    if (!theirs || !convinces(text, ours, theirs)) continue;
    // "A diminutive of the card" is only true when the clue is the one that has the suffix.
    if (theirs.depth === 0 && ours.reason !== "derived") return ours.reason;
    found = "derived";
  }
  return found;
}

/** The more affixes had to come off, the longer the stem must be for chance not to explain it. */
function convinces(text: string, a: Stem, b: Stem): boolean {
  const depth = a.depth + b.depth;
  if (depth === 0) return false;
  if (a.depth === 0 || b.depth === 0) return depth < 2 || text.length >= 3;
  if (depth === VERB + 1) return true;
  return text.length >= depth + 2;
}
