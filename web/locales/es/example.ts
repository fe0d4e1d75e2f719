import type { Texts } from "../en/example.ts";

export const texts: Texts = {
  clue: "Noche",
  words: ["BÚHO", "PIJAMA", "TRACTOR", "CEREZA", "ANCLA", "FLAUTA"],
};
