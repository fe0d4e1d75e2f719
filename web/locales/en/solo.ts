import { counted } from "../index.ts";

export const texts = {
  title: "You and a computer",
  roles: {
    guess: ["Guess", "It gives the clues, and you find the agents."],
    clue: ["Give clues", "You see the key, and it guesses."],
    "two-keys": ["Two keys", "You each see a key, and take turns at both."],
  },
  languages: "The computer plays only in:",
  guest: "Incognito",
  points: (count: number) => counted(count, { one: "point", other: "points" }),
  best: (result: string) => `Your best: ${result}`,
  newBest: (result: string) => `Your best yet: ${result}!`,
};

export type Texts = typeof texts;
