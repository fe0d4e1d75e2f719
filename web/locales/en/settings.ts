export const texts = {
  readOnly: "These change only between games, and only by the host.",
  houseRules: "House rules",
  presets: { strict: "Strict", usual: "Usual", anything: "Anything goes" },
  rules: {
    phrases: ["Compounds and set phrases", "“Hot dog” counts as one clue"],
    acronyms: ["Acronyms and abbreviations", "“UN” and “F.B.I.” are clues"],
    homophones: ["Sound-alikes and accents", "“Knight” may point to NIGHT"],
    rhymes: ["Rhymes", "A clue may link by rhyme alone. Only people can judge this"],
    expert: ["Expert clues", "The numbers 0 and unlimited"],
  },
  properNames: "Proper names (only people can judge these)",
  names: { none: "None", one: "One word", several: "Several words" },
  firm: "Always: a clue is about meaning, never letters or places on the table, and is no form or compound of a visible word.",
  spoken: [
    "Clues may be spoken",
    "The number is then optional, and with none there is no cap on guesses",
  ],
  turns: "Turns in Two keys",
  timers: { off: "Off", warn: "Only warns", enforce: "Ends the turn" },
  times: { clue: "For the clue", guess: "For guessing", firstClue: "Extra for the first clue" },
  nudge: "With no timer, any player can give one minute to whoever is thinking.",
  mode: "Mode",
  players: {
    classic: "4 or more",
    shared: "3, or a sofa full",
    "two-keys": "2 or more",
    "one-team": "1 with a computer, or more",
  },
  eachRule: "Rule by rule",
  presetLines: {
    strict: "One plain word, and a number from 1 to 9.",
    usual: "One word, which may be a name. The number may be 0 or unlimited.",
    anything: "Phrases, full names, acronyms, puns and rhymes too.",
    own: "This room has its own mix.",
  },
};

export type Texts = typeof texts;
