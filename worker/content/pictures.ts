/** The ids of the two picture decks, which both hold the pictures of pictures.txt. */
export const PICTURES = "pictures";
export const PAIRS = "picture-pairs";

export const isPictureDeck = (id: string): boolean => id === PICTURES || id === PAIRS;

/** A picture card's `word` is one picture's id, or two: the first rides on the second. */
export const pairOf = (rider: string, base: string): string => `${rider}+${base}`;

export const picturesOf = (word: string): string[] => word.split("+");
