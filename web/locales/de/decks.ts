import type { Texts } from "../en/decks.ts";
import { counted } from "../index.ts";

export const texts: Texts = {
  faces: "Die Karten zeigen",
  words: "Wörter",
  pictures: "Bilder",
  board: "Spielfeld",
  boards: {
    "5x5": (cards) => `Groß · ${cards} Karten`,
    "5x4": (cards) => `Klein · ${cards} Karten`,
  },
  language: "Sprache der Wörter",
  packs: "Sets zum Mischen",
  mainDeck: "Grundset",
  size: (count) => counted(count, { one: "Wort", other: "Wörter" }),
  lastPack: "Wähle erst ein anderes Set: Eins muss bleiben.",
  noRepeats: "Kein Wort kommt wieder, bevor alle dran waren.",
  ownOnly: "Nur eigene Wörter sind im Spiel. Wähle ein Set, um stattdessen damit zu spielen.",
  pictureKinds: "Bilder pro Karte",
  pictureDecks: { pictures: "Ein Bild", "picture-pairs": "Zwei in einem" },
  pictureHints: { pictures: "Gut für Kinder", "picture-pairs": "Mehr zu deuten" },
  credit: "Jedes Wort gilt als Hinweis. Bilder: Fluent Emoji, © Microsoft, MIT-Lizenz.",
  toOwn: "Eigene Liste mitbringen ↓",
  hostOnly: "Der Host wählt die Karten.",
};
