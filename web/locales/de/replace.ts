import type { Texts } from "../en/replace.ts";

export const texts: Texts = {
  who: "Wer übernimmt diesen Platz, damit es weitergeht?",
  nobody:
    "Hier kann niemand diesen Platz übernehmen. Lade jemanden ein oder beende das Spiel im Menü.",
  computer: "Ein Bot",
};
