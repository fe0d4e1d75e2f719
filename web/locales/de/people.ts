import type { Texts } from "../en/people.ts";

export const texts: Texts = {
  yourFigure: "Deine Figur",
  characters: {
    fox: "Fuchs",
    frog: "Frosch",
    cat: "Katze",
    owl: "Eule",
    rabbit: "Hase",
    bear: "Bär",
    duck: "Ente",
    elephant: "Elefant",
    octopus: "Krake",
    panda: "Panda",
    lion: "Löwe",
    penguin: "Pinguin",
    dog: "Hund",
    mouse: "Maus",
    crocodile: "Krokodil",
    raccoon: "Waschbär",
  },
  takenBy: (names) => `vergeben an ${names}`,

  tray: "Reaktionen",
  reactions: {
    cheer: "Genial!",
    laugh: "Haha",
    gasp: "Was?!",
    think: "Hmm…",
    groan: "Oh nein",
  },
  sworn: "Bis Spielende sieht deine Reaktionen nur, wer deinen Schlüssel kennt.",
};
