import type { Texts } from "../en/referee.ts";

export const texts: Texts = {
  glued: "Parecen varias palabras unidas",
  verdicts: {
    empty: "Escribe una pista",
    "several-words": "En esta sala, una sola palabra",
    visible: "% está en la mesa",
    plural: "Es el plural o el singular de %",
    "phrase-word": "Es una palabra de %",
    gender: "Parece % en otro género",
    diminutive: "Parece un diminutivo de %",
    augmentative: "Parece un aumentativo de %",
    superlative: "Parece un superlativo de %",
    inflection: "Parece una forma de %",
    derived: "Parece de la familia de %",
    "compound-part": "Parece una parte de %",
    compound: "Parece un compuesto de %",
    homophone: "Suena igual que %",
    accent: "Solo una tilde la distingue de %",
    spelling: "Parece % escrito de otra forma",
    acronym: "Parece una sigla",
  },
};
