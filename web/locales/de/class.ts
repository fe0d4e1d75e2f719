import type { Texts } from "../en/class.ts";

export const texts: Texts = {
  title: "Für eine Klasse",
  chatOff: "Chat und Reaktionen ausschalten",
  another: "Noch so ein Tisch",
  anotherHint: "Ein neuer Raum mit denselben Regeln und Wörtern. Wer zuerst kommt, ist Host.",
  tables: "Andere Tische",
  table: (number, code) => `Tisch ${number}: ${code}`,
  open: "Öffnen",
};
