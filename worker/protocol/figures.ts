/** The characters, in the order in which web/styles/portraits.svg draws them. */
export const CHARACTERS = [
  "fox",
  "frog",
  "cat",
  "owl",
  "rabbit",
  "bear",
  "duck",
  "elephant",
  "octopus",
  "panda",
  "lion",
  "penguin",
  "dog",
  "mouse",
  "crocodile",
  "raccoon",
] as const;

export type Character = (typeof CHARACTERS)[number];

/** A figure is a character, `figure % 16`, on one of four grounds: enough for a full room. */
export const FIGURES = 64;

/** That character on the first ground that nobody else has. */
export function freeFigure(character: number, taken: (number | undefined)[]): number | undefined {
  for (let figure = character; figure < FIGURES; figure += CHARACTERS.length) {
    if (!taken.includes(figure)) return figure;
  }
}
