import type { Texts } from "../en/lobby.ts";
import { counted } from "../index.ts";

export const texts: Texts = {
  modes: {
    classic: ["Classique", "Deux équipes, la course aux espions."],
    shared: ["Agent commun", "Deux chefs rivaux, un agent pour les deux."],
    "two-keys": ["Deux clés", "Deux camps se guident et gagnent ensemble."],
    "one-team": ["Une équipe", "Tout le monde contre le jeu."],
  },

  invite: "Invite tes amis",
  players: "Joueurs",
  sit: "M’asseoir",
  watching: "Public",
  unseated: "Sans place",
  seeKey: "Tu verras la clé et ne pourras plus deviner ses cartes.",
  tablet: "tablette",
  addComputer: "Bot",
  add: "Ajouter",
  remove: "Retirer",
  computer: "bot",
  you: "toi",
  host: "hôte",
  away: "hors ligne",
  settings: "Mode et règles",
  words: "Mots",
  missing: (seats) =>
    seats.length > 1 ? `Encore ${seats.length} places à prendre` : `Il manque : ${seats[0]}`,
  waitHost: (name) => `${name} va lancer la partie`,
  takeSeat: "Choisis une place pour jouer",
  score: "Victoires",
  together: (won, lost) =>
    `Ensemble : ${counted(won, { one: "victoire", other: "victoires" })}, ${counted(lost, { one: "défaite", other: "défaites" })}`,

  manage: "Gérer les joueurs",
  hostAway: "L’hôte est hors ligne depuis une minute.",
  takeOver: "Prendre le relais",
  nowHost: (name) => `${name} devient l’hôte`,
  nowSeated: (name, seat) => `${name} → ${seat}`,
};
