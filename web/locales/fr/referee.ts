import type { Texts } from "../en/referee.ts";

export const texts: Texts = {
  glued: "On dirait plusieurs mots collés",
  verdicts: {
    empty: "Écris un indice",
    "several-words": "Un seul mot dans ce salon",
    visible: "% est sur la grille",
    plural: "C’est % au pluriel ou au singulier",
    "phrase-word": "C’est un mot de %",
    gender: "On dirait % à un autre genre",
    diminutive: "On dirait un diminutif de %",
    augmentative: "On dirait un augmentatif de %",
    superlative: "On dirait un superlatif de %",
    inflection: "On dirait une forme de %",
    derived: "On dirait un mot de la famille de %",
    "compound-part": "On dirait une partie de %",
    compound: "On dirait un composé de %",
    homophone: "Se prononce comme %",
    accent: "C’est % à un accent près",
    spelling: "On dirait % écrit autrement",
    acronym: "On dirait un sigle",
  },
};
