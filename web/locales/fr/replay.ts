import type { Texts } from "../en/replay.ts";

export const texts: Texts = {
  game: (number) => `Partie ${number}`,
  games: "Parties précédentes",
  none: "Les parties terminées s’afficheront ici : les 20 dernières sont gardées.",
  deal: "La donne",
  meant: "Cartes visées",
  guessed: "Cartes jouées",
  unmarked: "Aucune carte marquée",
  waivers: { rival: "Accepté par le rival", honour: "Donné sur l’honneur" },
  previous: "Précédent",
  next: "Suivant",
  toRoom: "Aller au salon",
};
