import type { Texts } from "../en/example.ts";

export const texts: Texts = {
  clue: "Nuit",
  words: ["HIBOU", "PYJAMA", "CAMION", "CERISE", "ANCRE", "FLÛTE"],
};
