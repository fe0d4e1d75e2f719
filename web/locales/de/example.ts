import type { Texts } from "../en/example.ts";

export const texts: Texts = {
  clue: "Nacht",
  words: ["EULE", "KISSEN", "TRAKTOR", "KIRSCHE", "ANKER", "FLÖTE"],
};
