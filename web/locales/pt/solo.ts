import type { Texts } from "../en/solo.ts";
import { counted } from "../index.ts";

export const texts: Texts = {
  title: "Você e um bot",
  roles: {
    guess: ["Adivinhar", "Ele dá as pistas, você encontra os espiões."],
    clue: ["Dar pistas", "Você vê a chave, ele adivinha."],
    "two-keys": ["Duas chaves", "Cada um vê uma chave e faz os dois papéis."],
  },
  languages: "O bot só joga em:",
  guest: "Incógnito",
  points: (count) => counted(count, { one: "ponto", other: "pontos" }),
  best: (result) => `O seu recorde: ${result}`,
  newBest: (result) => `Novo recorde: ${result}!`,
};
