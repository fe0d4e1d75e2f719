import type { Texts } from "../en/daily.ts";
import { counted } from "../index.ts";

export const texts: Texts = {
  title: "Tagesrätsel",
  aim: "Finde neun Agenten und meide den Attentäter",
  rules: [
    "Ein Hinweis meint die Karten, die am besten passen, so viele wie seine Zahl. Andere passen fast.",
    "Ein Passant beendet den Zug, der Attentäter das Spiel.",
    "Nach den Hinweisen gibt es eine letzte Chance auf die übrigen Agenten, bis zum ersten Fehler.",
    "Alle neun ohne Fehler sind ein perfektes Spiel. Das geht immer.",
  ],
  clues: "Hinweise",
  clueOf: (clue, clues) => `Hinweis ${clue} von ${clues}`,
  toCome: "Kommt noch",
  toFind: (count) => `Noch ${count}`,
  lastChance: "Letzte Chance",
  lastHint: (count) =>
    `Noch ${counted(count, { one: "Agent", other: "Agenten" })}. Ein Fehler, und es ist aus.`,
  hit: (word) => `${word} ist ein Agent`,
  luckyHit: (word) => `${word} ist ein Agent, war aber nicht gemeint`,
  miss: (word) => `${word} war ein Passant`,
  skip: "Auslassen",
  resumed:
    "Dieses Rätsel hast du angefangen. Spiel es zu Ende, dann zählt es noch für deine Serie.",
  giveUp: "Aufhören",
  unsaved: "Dieser Browser speichert nicht: Beim Neuladen beginnt das Rätsel von vorn.",

  results: {
    perfect: "Perfekt!",
    solved: "Mission erfüllt",
    partial: "Agenten entwischt",
    lost: "Der Attentäter!",
  },
  found: (found, agents) => `${found} von ${agents} Agenten`,
  inARow: (days) => `${days} Tage in Folge`,
  tapClue: "Tippe auf einen Hinweis für seine Karten",
  seeResult: "Ergebnis",
  meant: "Das war gemeint",
  missed: "nicht gefunden",
  slip: "Dein Fehler:",
  copy: "Ergebnis kopieren",
  copied: "Ergebnis kopiert",
  next: (hours, minutes) => `Nächstes Rätsel in ${hours} Std. ${minutes} Min.`,
  playToday: "Rätsel von heute",

  history: "Verlauf",
  stats: { streak: "Serie", best: "Rekord", played: "Gespielt", perfect: "Perfekt" },
  earlier: "Voriger Monat",
  onward: "Nächster Monat",
  begun: "begonnen",
  unplayed: "nicht gespielt",
  missedDays:
    "Tippe auf einen verpassten Tag, um ihn nachzuholen. Für die Serie zählt nur, was du am selben Tag spielst.",
  words: "Sprache des Rätsels",
  notIn: (language) => `Auf ${language} gibt es das Rätsel nicht.`,
  notYet: (date) => `Das Rätsel vom ${date} ist noch unter Verschluss.`,
  noSuchDay: "Unter dieser Adresse gibt es kein Rätsel.",
};
