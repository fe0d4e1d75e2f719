export const texts = {
  who: "Who takes this seat, so that the game can go on?",
  nobody: "Nobody here can take this seat. Invite somebody, or end the game from the menu.",
  computer: "A computer",
};

export type Texts = typeof texts;
