import type { Texts } from "../en/referee.ts";

export const texts: Texts = {
  glued: "Parecem várias palavras juntas",
  verdicts: {
    empty: "Escreva uma pista",
    "several-words": "Nesta sala, só uma palavra",
    visible: "% está na mesa",
    plural: "É o plural ou o singular de %",
    "phrase-word": "É uma palavra de %",
    gender: "Parece o feminino ou o masculino de %",
    diminutive: "Parece um diminutivo de %",
    augmentative: "Parece um aumentativo de %",
    superlative: "Parece um superlativo de %",
    inflection: "Parece uma forma de %",
    derived: "Parece da família de %",
    "compound-part": "Parece uma parte de %",
    compound: "Parece um composto de %",
    homophone: "Soa como %",
    accent: "Só um acento a distingue de %",
    spelling: "Parece % com outra grafia",
    acronym: "Parece uma sigla",
  },
};
