import type { Texts } from "../en/settings.ts";

export const texts: Texts = {
  readOnly: "L’hôte peut changer ces réglages entre deux parties.",
  houseRules: "Règles maison",
  presets: { strict: "Strictes", usual: "Normales", anything: "Libres" },
  rules: {
    phrases: ["Mots composés et locutions", "« Pomme de terre » compte pour un indice"],
    acronyms: ["Sigles et abréviations", "« ONU » et « S.N.C.F. » sont valables"],
    homophones: ["Homophones et accents", "« Vert » peut désigner VERRE"],
    rhymes: ["Rimes", "La rime suffit à faire un lien. Aux joueurs d’en juger"],
    expert: ["Indices d’expert", "Les nombres 0 et illimité"],
  },
  properNames: "Noms propres (aux joueurs d’en juger)",
  names: { none: "Aucun", one: "Un mot", several: "Plusieurs mots" },
  firm: "Toujours : un indice porte sur le sens, jamais sur les lettres ou la place des cartes, et n’est ni une forme ni un composé d’un mot visible.",
  spoken: [
    "Indices à voix haute permis",
    "Le nombre est facultatif ; sans lui, les essais sont illimités",
  ],
  turns: "Tours en mode Deux clés",
  timers: { off: "Aucun", warn: "Avertit", enforce: "Finit le tour" },
  times: { clue: "Pour l’indice", guess: "Pour deviner", firstClue: "En plus au premier indice" },
  nudge: "Sans sablier, chacun peut laisser une minute à qui réfléchit.",
  mode: "Mode",
  players: {
    classic: "4 ou plus",
    shared: "3, ou tout un canapé",
    "two-keys": "2 ou plus",
    "one-team": "Dès 1, avec un bot",
  },
  eachRule: "Règle par règle",
  presetLines: {
    strict: "Un mot courant, et un nombre de 1 à 9.",
    usual: "Un mot, même un nom propre. Le 0 et l’illimité sont permis.",
    anything: "Aussi les locutions, noms complets, sigles, homophones et rimes.",
    own: "Ce salon a sa propre recette.",
  },
};
