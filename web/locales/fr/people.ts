import type { Texts } from "../en/people.ts";

export const texts: Texts = {
  yourFigure: "Ton avatar",
  characters: {
    fox: "Renard",
    frog: "Grenouille",
    cat: "Chat",
    owl: "Hibou",
    rabbit: "Lapin",
    bear: "Ours",
    duck: "Canard",
    elephant: "Éléphant",
    octopus: "Pieuvre",
    panda: "Panda",
    lion: "Lion",
    penguin: "Pingouin",
    dog: "Limier",
    mouse: "Souris",
    crocodile: "Crocodile",
    raccoon: "Raton",
  },
  takenBy: (names) => `pris par ${names}`,

  tray: "Réactions",
  reactions: {
    cheer: "Génial !",
    laugh: "Ha ha",
    gasp: "Quoi ?!",
    think: "Hum…",
    groan: "Oh non",
  },
  sworn: "Jusqu’à la fin de la partie, seuls ceux qui ont vu ta clé voient tes réactions.",
};
