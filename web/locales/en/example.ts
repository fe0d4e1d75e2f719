/** The worked example. Its clue means the first two words. */
export const texts = {
  clue: "Night",
  words: ["OWL", "PILLOW", "TRACTOR", "CHERRY", "ANCHOR", "BANJO"],
};

export type Texts = typeof texts;
