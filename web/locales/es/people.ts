import type { Texts } from "../en/people.ts";

export const texts: Texts = {
  yourFigure: "Tu personaje",
  characters: {
    fox: "Zorro",
    frog: "Rana",
    cat: "Gato",
    owl: "Búho",
    rabbit: "Conejo",
    bear: "Oso",
    duck: "Pato",
    elephant: "Elefante",
    octopus: "Pulpo",
    panda: "Panda",
    lion: "León",
    penguin: "Pingüino",
    dog: "Sabueso",
    mouse: "Ratón",
    crocodile: "Cocodrilo",
    raccoon: "Mapache",
  },
  takenBy: (names) => `en uso: ${names}`,

  tray: "Reacciones",
  reactions: {
    cheer: "¡Genial!",
    laugh: "Ja, ja",
    gasp: "¡¿Qué?!",
    think: "Mmm…",
    groan: "Ay, no",
  },
  sworn: "Hasta que acabe la partida, solo ven tus reacciones quienes vieron tu clave.",
};
