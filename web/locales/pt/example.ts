import type { Texts } from "../en/example.ts";

export const texts: Texts = {
  clue: "Noite",
  words: ["CORUJA", "PIJAMA", "TRATOR", "CEREJA", "ÂNCORA", "FLAUTA"],
};
