import type { Texts } from "../en/menu.ts";

export const texts: Texts = {
  invite: "Inviter ou afficher à la télé",
  games: "Parties précédentes",
  sound: "Sons",
  transfer: "Changer d’appareil",
  rename: "Renommer",
  endGame: "Arrêter la partie",
  leave: "Quitter le salon",
  home: "Accueil",
  life: "Un salon est supprimé après 30 jours sans jouer, ou un an s’il a un nom.",
  tv: "À la télé",
  tvHint:
    "Ouvre cette adresse dans le navigateur de la télé. Elle n’a pas besoin de nom et ne reçoit la clé qu’à la fin.",
  transferHint:
    "Scanne ce code ou ouvre le lien sur ton autre appareil. Quiconque l’ouvre prend ta place : garde-le pour toi. Il sert une fois, pendant deux minutes.",
  transferLeft: (seconds) => `Encore ${seconds} s`,
  transferAgain: "Créer un autre lien",
  seatOf: (name) => `Place pour ${name}`,
  makeHost: "Nommer hôte",
  handSeat: "De retour sur un autre navigateur ? Donner sa place à…",
  lock: "Fermer le salon aux nouveaux",
  locked: "Le salon est fermé aux nouveaux.",
  hostHint: "Si l’hôte s’absente une minute, tu peux prendre le relais.",
  keyWarning: (name) => `${name} verra la clé et ne pourra plus deviner ses cartes.`,
  leavesSeat: (name, seat) => `${name} quitte sa place (${seat}) en pleine partie.`,
  losesSeat: (name) => `${name} perd sa place.`,
  changeSeat: "Changer de place",
  cancel: "Annuler",
};
