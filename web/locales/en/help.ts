export const texts = {
  title: "How to play",
  goal: "Find all your team's agents before the other team finds theirs, and never turn over the assassin. One player on each team, the spymaster, knows where they are, but may only give one-word clues.",
  steps: [
    [
      "Only spymasters see the key",
      "The cards hide red agents, blue agents, bystanders and one assassin. The team that starts has one more agent to find: the double agent, who counts like any other.",
    ],
    [
      "One word and one number",
      "The spymaster gives a word that links some of their agents, and says how many. It cannot be a word on the table, or a form of one. After that, a straight face.",
    ],
    [
      "Guess, or end the turn",
      "The rest of the team, the operatives, tap a card and confirm it. After one right guess they may go on, up to the number plus one, or play safe with “End turn”.",
    ],
  ],
  results: "If red guesses…",
  outcomes: {
    red: "Their own agent: they may go on.",
    bystander: "A bystander: the turn ends.",
    blue: "A rival agent: it counts for blue, and the turn ends.",
    assassin: "The assassin: they lose at once.",
  },
  more: "When it comes up",
  topics: [
    [
      "The wrong card",
      "Once a turn, “Take back” asks to undo the last guess, before anybody moves again. The rival spymaster decides or, with none, somebody else who holds a key. A guess that ends the game stands.",
    ],
    [
      "A doubtful clue",
      "A spymaster may challenge the rival's clue. If it falls, that turn ends, and the challenger may cover one of their own agents.",
    ],
    [
      "The numbers 0 and ∞",
      "0 means “none of ours is like this”, and ∞ leaves the count unsaid. After either, there is no cap on guesses.",
    ],
    [
      "Together in one room",
      "Spymasters use their phones and say their clues aloud, and one tablet can guess for everybody. Unless the spymaster enters the number, the site sets no cap on guesses: the table keeps count.",
    ],
  ],
  otherModes: "Other modes",
  modes: {
    shared:
      "For three: two rival spymasters, and one operative who guesses in good faith for both.",
    "one-team":
      "Everybody is red, and nobody plays blue. After each turn your spymaster covers one blue agent. Find yours before the blue ones are all covered, and score a point for each that is left.",
    "two-keys":
      "Each side sees its own key, with nine agents and three assassins, and gives clues for the other to guess. Find all 15 agents in nine turns, with no cap on guesses. A bystander on one key may still be an agent on the other. Out of turns, it is sudden death: no clues, and any miss loses.",
  },
};

export type Texts = typeof texts;
