import type { Texts } from "../en/solo.ts";
import { counted } from "../index.ts";

export const texts: Texts = {
  title: "Tú y un bot",
  roles: {
    guess: ["Adivinar", "El bot da las pistas y tú buscas a los espías."],
    clue: ["Dar pistas", "Tú ves la clave y el bot adivina."],
    "two-keys": ["Doble clave", "Cada cual ve una clave, y hace las dos cosas."],
  },
  languages: "El bot solo juega en:",
  guest: "Incógnito",
  points: (count) => counted(count, { one: "punto", other: "puntos" }),
  best: (result) => `Tu récord: ${result}`,
  newBest: (result) => `¡Nuevo récord: ${result}!`,
};
