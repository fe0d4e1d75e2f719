import type { Texts } from "../en/setup.ts";
import { counted } from "../index.ts";

export const texts: Texts = {
  invite: "Einladen",
  where: "Wo spielt ihr?",
  together: "Vor Ort",
  apart: "Online",
  how: "Teams oder Koop?",
  teams: "Teams",
  coop: "Koop",
  spoken: "Hinweise werden laut gesagt.",
  better: (count, mode) => `Für ${count} besser: ${mode}`,
  sofaHint: "Hier sitzt ein Tablet und rät für beide Teams.",
  beTablet: "Das ist das Tablet",
  watch: "Zuschauen",
  dealSeats: "Teams losen",
  leftOut: (names) => `Offline, daher nicht im Lostopf: ${names}`,
  start: "Spiel starten",
  startWithout: (names) => `Offline, aber für Hinweise nötig: ${names}.`,
  cards: "Karten",
  pictures: "Bilder",
  decks: (count) => `${count} Sets`,
  ownWords: (count) => counted(count, { one: "eigenes", other: "eigene" }),
};
