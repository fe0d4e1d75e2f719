import type { Texts } from "../en/people.ts";

export const texts: Texts = {
  yourFigure: "O seu avatar",
  characters: {
    fox: "Raposa",
    frog: "Sapo",
    cat: "Gato",
    owl: "Coruja",
    rabbit: "Coelho",
    bear: "Urso",
    duck: "Pato",
    elephant: "Elefante",
    octopus: "Polvo",
    panda: "Panda",
    lion: "Leão",
    penguin: "Pinguim",
    dog: "Cão",
    mouse: "Rato",
    crocodile: "Crocodilo",
    raccoon: "Guaxinim",
  },
  takenBy: (names) => `em uso: ${names}`,

  tray: "Reações",
  reactions: {
    cheer: "Genial!",
    laugh: "Ha ha",
    gasp: "O quê?!",
    think: "Hum…",
    groan: "Ai, não",
  },
  sworn: "Até o jogo acabar, só quem viu a sua chave vê as suas reações.",
};
