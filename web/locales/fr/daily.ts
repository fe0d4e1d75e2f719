import type { Texts } from "../en/daily.ts";
import { counted } from "../index.ts";

export const texts: Texts = {
  title: "Défi du jour",
  aim: "Neuf espions à trouver, un assassin à éviter",
  rules: [
    "L’indice vise les cartes qui lui vont le mieux, et son nombre dit combien. D’autres s’en approchent.",
    "Un témoin met fin au tour. L’assassin met fin à la partie.",
    "Après les indices, une dernière chance de trouver les espions restants, jusqu’à la première erreur.",
    "Les neuf sans erreur, c’est un sans-faute. Il est toujours possible.",
  ],
  clues: "Indices",
  clueOf: (clue, clues) => `Indice ${clue} sur ${clues}`,
  toCome: "À venir",
  toFind: (count) => `${count} à trouver`,
  lastChance: "Dernière chance",
  lastHint: (count) =>
    `Encore ${counted(count, { one: "espion", other: "espions" })}. Aucune erreur permise.`,
  hit: (word) => `${word} est un espion`,
  luckyHit: (word) => `${word} est un espion, mais d’un autre indice`,
  miss: (word) => `${word} était un témoin`,
  skip: "Passer l’indice",
  resumed: "Tu avais commencé ce défi. Termine-le : il compte encore pour ta série.",
  giveUp: "Arrêter là",
  unsaved: "Ce navigateur n’enregistre rien : si tu recharges, le défi repart de zéro.",

  results: {
    perfect: "Sans faute !",
    solved: "Mission accomplie",
    partial: "Certains ont filé",
    lost: "L’assassin !",
  },
  found: (found, agents) => `${counted(found, { one: "espion", other: "espions" })} sur ${agents}`,
  inARow: (days) => `${days} jours d’affilée`,
  tapClue: "Touche un indice pour voir ses cartes",
  seeResult: "Résultat",
  meant: "Ce que visait chaque indice",
  missed: "non trouvé",
  slip: "Ton erreur :",
  copy: "Copier le résultat",
  copied: "Résultat copié",
  next: (hours, minutes) => `Prochain défi dans ${hours} h ${minutes} min`,
  playToday: "Défi d’aujourd’hui",

  history: "Historique",
  stats: { streak: "Série", best: "Record", played: "Joués", perfect: "Sans faute" },
  earlier: "Mois précédent",
  onward: "Mois suivant",
  begun: "commencé",
  unplayed: "non joué",
  missedDays:
    "Touche un jour manqué pour le rattraper. Seuls les défis joués le jour même font la série.",
  words: "Langue du défi",
  notIn: (language) => `Le défi n’existe pas en ${language}.`,
  notYet: (date) => `Le défi du ${date} est encore sous scellés.`,
  noSuchDay: "Aucun défi à cette adresse.",
};
