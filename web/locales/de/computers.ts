import type { Texts } from "../en/computers.ts";
import { counted } from "../index.ts";

export const texts: Texts = {
  manners: { bold: "Mutig", careful: "Vorsichtig" },
  manner: (name, manner) => `Stil von ${name}: ${manner}. Zum Ändern tippen`,
  says: {
    unknown: "Das Wort kenne ich nicht.",
    "no-link": "Kenne ich, aber keine Karte passt.",
    nothing: "Keine Spur mehr, ich rate nicht.",
    earlier: "Zurück zu einem alten Hinweis.",
    "long-shot": "Auf gut Glück: Besseres habe ich nicht.",
    done: "Das waren alle.",
    unsure: "Sonst passt nichts. Ich höre auf.",
    torn: "Ich schwanke. Ich höre auf.",
    pass: "Das wäre blind geraten. Ich passe.",
    gaps: "Manche Wörter hier kenne ich nicht: Dazu sage ich nichts.",
    stumped: "Zu unserem Rest fällt mir nichts ein. Viel Glück!",
  },
  another: "Neuer Hinweis?",
  readAs: (word) => `Ich lese das als „${word}“.`,
  torn: (cards) => `Schwankte zwischen ${cards}.`,
  unclued: (cards) => `Kein Hinweis für ${cards}.`,
  allKnown: "Die Bots kennen alle Wörter dieser Liste.",
  unknown: (count) =>
    `Die Bots kennen ${counted(count, { one: "Wort", other: "Wörter" })} dieser Liste nicht`,
  cannot: "Diese können sie weder raten noch umschreiben:",
};
