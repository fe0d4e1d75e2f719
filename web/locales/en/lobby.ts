/** Sentences about people, seats and setting up a game. */
export const texts = {
  modes: {
    classic: ["Classic", "Two teams race to find their agents."],
    shared: ["Shared operative", "Two rival spymasters, one guesser for both."],
    "two-keys": ["Two keys", "Two sides clue each other and win together."],
    "one-team": ["One team", "Everybody against the game itself."],
  },

  invite: "Invite your friends",
  players: "Players",
  sit: "Sit here",
  watching: "Watching",
  unseated: "No seat yet",
  seeKey: "You will see the key, and cannot guess from it in this game.",
  tablet: "tablet",
  addComputer: "Computer",
  add: "Add",
  remove: "Remove",
  computer: "computer",
  you: "you",
  host: "host",
  away: "away",
  settings: "Mode and rules",
  words: "Words",
  missing: (seats: string[]) =>
    `Missing: ${seats[0]}${seats.length > 1 ? ` and ${seats.length - 1} more` : ""}`,
  waitHost: (name: string) => `Waiting for ${name} to start`,
  takeSeat: "Take a seat to play",
  score: "Games won",
  together: (won: number, lost: number) => `Together: ${won} won, ${lost} lost`,

  manage: "Manage players",
  hostAway: "The host has been away for a minute.",
  takeOver: "Take over",
  nowHost: (name: string) => `${name} is now the host`,
  nowSeated: (name: string, seat: string) => `${name} → ${seat}`,
};

export type Texts = typeof texts;
