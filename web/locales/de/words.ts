import type { Texts } from "../en/words.ts";
import { counted } from "../index.ts";

const count = (number: number): string => counted(number, { one: "Wort", other: "Wörter" });

export const texts: Texts = {
  own: "Eigene Wörter",
  hint: "Füge eine Liste ein: ein Wort pro Zeile, mit Kommas oder aus einer Tabelle. Dieser Browser merkt sie sich.",
  file: ".txt oder .csv wählen",
  saved: "Gespeicherte Listen",
  add: "Neue Liste",
  unnamed: (number) => `Liste ${number}`,
  name: "Name der Liste",
  language: "Sprache der Liste",
  anyLanguage: "Wie im Spiel",
  unsaved:
    "Dieser Browser hat keinen Platz für die Liste. Du kannst sie jetzt spielen oder exportieren.",
  problems: {
    "too-large": "Diese Liste ist größer als 1 MB. Nimm eine kürzere.",
    encoding:
      "Diese Datei ist kein UTF-8-Text. Speichere sie in Excel als „CSV UTF-8“ oder wähle im Editor bei „Speichern unter“ UTF-8. Oder kopiere die Wörter und füge sie hier ein.",
  },

  whichColumn: "In welcher Spalte stehen die Wörter?",
  column: (number) => `Spalte ${number}`,
  allColumns: "In allen Spalten",
  header: "Die erste Zeile enthält Überschriften",
  underWord: "Übersetzung, klein auf der Karte",
  nothing: "Keine",
  readAs: "Lesen als",
  forms: {
    guess: "Automatisch",
    columns: "Spalten",
    loose: "Wörter zwischen Kommas",
    lines: "Eins pro Zeile, wie getippt",
  },

  count,
  inList: "Wörter der Liste",
  reading: "Liste wird gelesen…",
  read: (number) => `${count(number)} gelesen`,
  missing: (number) => `Noch ${number}, um nur damit zu spielen`,
  more: (number) => `Mehr zeigen (noch ${number})`,
  changed: "Bereinigt",
  skipped: {
    repeat: "Ausgelassen: doppelt",
    "too-long": "Ausgelassen: über 30 Zeichen",
    garbled: "Ausgelassen, da unlesbar: Speichere die Liste als UTF-8",
    heading: "Ausgelassen: Überschriften",
    comment: "Ausgelassen: Notizen oder andere Spalten",
    "no-word": "Ausgelassen: kein Wort",
    "over-limit": "Ausgelassen: nach den ersten 5000",
  },

  mix: "Ins Set mischen",
  alone: "Nur diese",
  playing: "Der Raum spielt mit dieser Liste.",
  notPlaying: "Der Raum spielt noch nicht mit diesen Wörtern.",
  roomList: "Liste des Raums",
  uses: { deck: "nicht im Spiel", mixed: "im Spiel, mit dem Set", custom: "im Spiel, allein" },
  resume: "Wieder nutzen",
  drop: "Weglegen",

  link: "Link senden",
  linkHint:
    "Der Link enthält die ganze Liste, wie sie jetzt ist. Wer ihn öffnet, bekommt einen eigenen Raum.",
  linkTooLong: (most) =>
    `Ein Link fasst bis zu ${most} Wörter. Exportiere die Liste und sende die Datei.`,
  export: "Exportieren",
  delete: "Löschen",
  deleteWarning: "Dieser Browser vergisst die Liste.",
  playShared: "Mit dieser Liste spielen",
  sharedHint: "Du bekommst einen Raum zum Einladen, und dieser Browser merkt sich die Liste.",
  filledUp: "das Set füllt das Spielfeld auf",
  brokenLink: "Diese Liste lässt sich nicht öffnen",
  brokenLinkHint: "Der Link ist abgeschnitten oder beschädigt. Lass ihn dir neu schicken.",
};
