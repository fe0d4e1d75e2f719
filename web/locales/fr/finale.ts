import type { Texts } from "../en/finale.ts";
import { counted } from "../index.ts";

const agents = (count: number): string => counted(count, { one: "espion", other: "espions" });

export const texts: Texts = {
  skip: "Passer",
  turnsOver: (name) => `${name} retourne…`,
  lastCard: "La dernière carte…",
  theAssassin: "L’assassin !",
  wellPlayed: (names) => `Bien joué, ${names}`,
  nextTime: (names) => `Dommage, ${names}`,
  others: (count) => `${count} autres`,
  decidedBy: "Carte décisive",
  honours: "Palmarès",
  awards: {
    "best-clue": {
      title: "Meilleur indice",
      reason: (count, clue) => `${agents(count)} avec ${clue || "un indice"}`,
    },
    "longest-run": { title: "Belle série", reason: (count) => `${agents(count)} d’affilée` },
    "cool-head": { title: "Sang-froid", reason: (count) => `${agents(count)} en mort subite` },
    "mind-reader": {
      title: "Télépathe",
      reason: (_, clue) => `Tout ce que visait ${clue || "un indice"}`,
    },
    "last-agent": { title: "Affaire classée", reason: (_, card) => `Le dernier espion : ${card}` },
    "sure-hand": { title: "Main sûre", reason: (count) => `${count} essais, aucune erreur` },
    "steady-guide": {
      title: "Guide hors pair",
      reason: (count) => `${count} indices, tous utiles`,
    },
    "first-contact": {
      title: "Premier contact",
      reason: (_, card) => `Le premier espion : ${card}`,
    },
    icebreaker: {
      title: "Brise-glace",
      reason: (_, clue) => (clue ? `Le premier indice : ${clue}` : "A donné le premier indice"),
    },
    "leap-of-faith": { title: "Coup de poker", reason: (_, card) => `A osé ${card}` },
  },
  keys: { both: "Les deux clés", red: "Clé rouge", blue: "Clé bleue" },
  rematch: "Revanche",
  rotate: "Changer de chefs",
  newTeams: "Autres équipes",
  review: "Revoir",
  lobby: "Salon",
  replayAt: "À revoir indice par indice",
  playAt: "À toi de jouer",
  saved: "Image enregistrée",
  notDrawn: "Impossible de créer l’image. Vérifie ta connexion et réessaie.",
};
