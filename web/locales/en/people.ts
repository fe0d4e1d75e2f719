import type { Character } from "../../../worker/protocol/figures.ts";
import type { ReactionId } from "../../../worker/protocol/reactions.ts";

/** Figures and reactions. */
export const texts = {
  yourFigure: "Your figure",
  characters: {
    fox: "Fox",
    frog: "Frog",
    cat: "Cat",
    owl: "Owl",
    rabbit: "Rabbit",
    bear: "Bear",
    duck: "Duck",
    elephant: "Elephant",
    octopus: "Octopus",
    panda: "Panda",
    lion: "Lion",
    penguin: "Penguin",
    dog: "Dog",
    mouse: "Mouse",
    crocodile: "Crocodile",
    raccoon: "Raccoon",
  } satisfies Record<Character, string>,
  takenBy: (names: string) => `taken by ${names}`,

  tray: "Reactions",
  reactions: {
    cheer: "Brilliant!",
    laugh: "Ha ha",
    gasp: "What?!",
    think: "Hmm…",
    groan: "Oh no",
  } satisfies Record<ReactionId, string>,
  sworn: "Until the game ends, only those who have seen your key see your reactions.",
};

export type Texts = typeof texts;
