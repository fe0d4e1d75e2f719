import type { RefusedReason, SuspectReason } from "../../../worker/game/verdict.ts";

/** What the referee says of a clue. */
export const texts = {
  glued: "Looks like several words joined",
  /** % stands for the card. */
  verdicts: {
    empty: "Type a clue",
    "several-words": "One word only in this room",
    visible: "% is on the table",
    plural: "That is the plural or singular of %",
    "phrase-word": "That is a word of %",
    gender: "Looks like % in another gender",
    diminutive: "Looks like a diminutive of %",
    augmentative: "Looks like an augmentative of %",
    superlative: "Looks like a superlative of %",
    inflection: "Looks like a form of %",
    derived: "Looks like the same word family as %",
    "compound-part": "Looks like a part of %",
    compound: "Looks like a compound of %",
    homophone: "Sounds like %",
    accent: "Only an accent tells it from %",
    spelling: "Looks like % spelt another way",
    acronym: "Looks like an acronym",
  } satisfies Record<RefusedReason | SuspectReason, string>,
};

export type Texts = typeof texts;
