export type RefusedReason = "empty" | "several-words" | "visible" | "plural" | "phrase-word";

export type SuspectReason =
  | "gender"
  | "diminutive"
  | "augmentative"
  | "superlative"
  | "inflection"
  | "derived"
  | "compound-part"
  | "compound"
  | "homophone"
  | "accent"
  | "spelling"
  | "acronym";

/** `card` is the visible word concerned, exactly as it was passed in, or null if there is none. */
export type Judgement =
  | { verdict: "ok"; reason: null; card: null }
  | { verdict: "suspect"; reason: SuspectReason; card: string | null }
  | { verdict: "refused"; reason: RefusedReason; card: string | null };
