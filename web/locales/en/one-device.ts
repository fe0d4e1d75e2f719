import { counted } from "../index.ts";

export const texts = {
  title: "On one device",
  pitch: "Pass this phone or tablet round, and say the clues aloud.",
  teams: "Who plays?",
  twoTeams: "Two teams",
  oneTeam: "All one team",
  ownList: "Use a list of my own",
  listChosen: (name: string) => `List: ${name}`,
  noList: "Put it away",
  shortList: (cards: number) => `The list needs ${cards} words`,
  start: "Start",
  resume: "Back to the game",
  abandon: "The game in play will be lost.",
  change: "Cards and teams",
  again: "Play again",
  toSpymaster: { red: "Pass it to the red spymaster", blue: "Pass it to the blue spymaster" },
  lookAway: "Everybody else, look away!",
  spymasterReady: "I am the spymaster",
  hold: "Hold to see the key",
  sayIt: "Say one word aloud, and set its number",
  said: "I have said it",
  toGuessers: { red: "Red team, your turn!", blue: "Blue team, your turn!" },
  find: (count: number) =>
    `Listen to the clue, and find ${counted(count, { one: "card", other: "cards" })}.`,
  guessersReady: "Let's go",
  lastCard: "The last card",
  found: { red: "A red agent", blue: "A blue agent", bystander: "A bystander" },
  undo: "Wrong tap",
};

export type Texts = typeof texts;
