import { counted } from "../index.ts";

export const texts = {
  title: "Daily puzzle",
  aim: "Nine agents to find, and one assassin to avoid",
  rules: [
    "Each clue points to the cards that fit it best, as many as its number says. Others come close.",
    "A bystander ends that clue's turn. The assassin ends the game.",
    "After the clues comes a last chance at any agents left, until you miss.",
    "All nine without a slip is a perfect game. There is always a way.",
  ],
  clues: "Clues",
  clueOf: (clue: number, clues: number) => `Clue ${clue} of ${clues}`,
  toCome: "Still to come",
  toFind: (count: number) => `${count} to find`,
  lastChance: "Last chance",
  lastHint: (count: number) =>
    `${counted(count, { one: "agent", other: "agents" })} left. A miss ends the game.`,
  hit: (word: string) => `${word} is an agent`,
  luckyHit: (word: string) => `${word} is an agent, but of another clue`,
  miss: (word: string) => `${word} was a bystander`,
  skip: "Skip clue",
  giveUp: "Stop here",
  resumed: "You left this one half done. Finish it, and it still counts for your streak.",
  unsaved: "This browser is not saving: the puzzle will start again if you reload.",

  results: {
    perfect: "Perfect!",
    solved: "Mission complete",
    partial: "Some got away",
    lost: "The assassin!",
  },
  found: (found: number, agents: number) => `${found} of ${agents} agents`,
  inARow: (days: number) => `${days} days in a row`,
  tapClue: "Tap a clue to see its cards",
  seeResult: "Result",
  meant: "What each clue meant",
  missed: "not found",
  slip: "Your slip:",
  copy: "Copy result",
  copied: "Result copied",
  next: (hours: number, minutes: number) => `Next puzzle in ${hours} h ${minutes} min`,
  playToday: "Today's puzzle",

  history: "History",
  stats: { streak: "Streak", best: "Best streak", played: "Played", perfect: "Perfect" },
  earlier: "Previous month",
  onward: "Next month",
  begun: "begun",
  unplayed: "not played",
  missedDays: "Tap a day you missed to play it. The streak counts those played on their day.",
  words: "Language of the puzzle",
  notIn: (language: string) => `There is no puzzle in ${language}.`,
  notYet: (date: string) => `The puzzle of ${date} is still under seal.`,
  noSuchDay: "There is no puzzle at this address.",
};

export type Texts = typeof texts;
