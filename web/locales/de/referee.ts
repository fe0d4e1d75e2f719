import type { Texts } from "../en/referee.ts";

export const texts: Texts = {
  glued: "Wohl mehrere Wörter in einem",
  verdicts: {
    empty: "Gib einen Hinweis ein",
    "several-words": "In diesem Raum nur ein Wort",
    visible: "% liegt aus",
    plural: "Das ist Mehrzahl oder Einzahl von %",
    "phrase-word": "Das ist ein Wort aus %",
    gender: "Wohl % in anderem Geschlecht",
    diminutive: "Wohl eine Verkleinerung von %",
    augmentative: "Wohl eine Vergrößerung von %",
    superlative: "Wohl eine Steigerung von %",
    inflection: "Wohl eine Form von %",
    derived: "Wohl mit % verwandt",
    "compound-part": "Wohl ein Teil von %",
    compound: "Darin steckt wohl %",
    homophone: "Klingt wie %",
    accent: "Bis auf einen Akzent wie %",
    spelling: "Wohl % in anderer Schreibung",
    acronym: "Wohl eine Abkürzung",
  },
};
