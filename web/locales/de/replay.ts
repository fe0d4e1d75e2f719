import type { Texts } from "../en/replay.ts";

export const texts: Texts = {
  game: (number) => `Spiel ${number}`,
  games: "Frühere Spiele",
  none: "Hier erscheinen beendete Spiele: Die letzten 20 bleiben erhalten.",
  deal: "Die Auslage",
  meant: "Gemeint",
  guessed: "Geraten",
  unmarked: "Keine Karten markiert",
  waivers: { rival: "Vom Gegner erlaubt", honour: "Auf Ehrenwort" },
  previous: "Zurück",
  next: "Weiter",
  toRoom: "Zum Raum",
};
