import type { Texts } from "../en/one-device.ts";
import { counted } from "../index.ts";

export const texts: Texts = {
  title: "An einem Gerät",
  pitch: "Reicht dieses Handy oder Tablet herum und sagt die Hinweise laut.",
  teams: "Wer spielt?",
  twoTeams: "Zwei Teams",
  oneTeam: "Alle zusammen",
  ownList: "Eigene Liste nutzen",
  listChosen: (name) => `Liste: ${name}`,
  noList: "Weglegen",
  shortList: (cards) => `Die Liste braucht ${cards} Wörter`,
  start: "Starten",
  resume: "Zurück zum Spiel",
  abandon: "Das laufende Spiel geht verloren.",
  change: "Karten und Teams",
  again: "Noch mal",
  toSpymaster: { red: "Weitergeben an Chef Rot", blue: "Weitergeben an Chef Blau" },
  lookAway: "Alle anderen: wegschauen!",
  spymasterReady: "Ich bin Chef",
  hold: "Halten zeigt den Schlüssel",
  sayIt: "Sag laut ein Wort und stell die Zahl ein",
  said: "Ist gesagt",
  toGuessers: { red: "Rot ist dran!", blue: "Blau ist dran!" },
  find: (count) =>
    `Hört auf den Hinweis und findet ${counted(count, { one: "Karte", other: "Karten" })}.`,
  guessersReady: "Los geht’s",
  lastCard: "Die letzte Karte",
  found: { red: "Ein roter Agent", blue: "Ein blauer Agent", bystander: "Ein Passant" },
  undo: "Vertippt",
};
