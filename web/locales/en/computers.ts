import { counted } from "../index.ts";

export const texts = {
  manners: { bold: "Bold", careful: "Careful" },
  manner: (name: string, manner: string) => `${name}'s manner: ${manner}. Tap to change it`,
  says: {
    unknown: "I don't know that word.",
    "no-link": "I know the word, but no card fits it.",
    nothing: "I have no lead left, so I won't guess.",
    earlier: "Back to an earlier clue.",
    "long-shot": "A long shot: I have nothing better.",
    done: "That's all you asked for.",
    unsure: "Nothing else fits well enough. I'll stop.",
    torn: "I'm torn between cards, so I'll stop.",
    pass: "I'd be guessing blind, so I pass.",
    gaps: "Some words here are new to me: I can't clue those.",
    stumped: "I have no clue for what's left of ours. Over to you.",
  },
  another: "Another clue?",
  readAs: (word: string) => `I read that as “${word}”.`,
  torn: (cards: string) => `Torn between ${cards}.`,
  unclued: (cards: string) => `Could not clue ${cards}.`,
  allKnown: "The computers know every word of this list.",
  unknown: (count: number) =>
    `The computers don't know ${counted(count, { one: "word", other: "words" })} of this list`,
  cannot: "They can neither clue nor guess these:",
};

export type Texts = typeof texts;
