export const texts = {
  game: (number: number) => `Game ${number}`,
  games: "Past games",
  none: "Finished games will be listed here: the last 20 are kept.",
  deal: "The deal",
  meant: "Meant",
  guessed: "What happened",
  unmarked: "No cards were marked",
  waivers: { rival: "Allowed by the rival", honour: "Given on honour" },
  previous: "Previous",
  next: "Next",
  toRoom: "Go to the room",
};

export type Texts = typeof texts;
