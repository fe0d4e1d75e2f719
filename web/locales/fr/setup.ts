import type { Texts } from "../en/setup.ts";

export const texts: Texts = {
  invite: "Inviter",
  where: "Où joue-t-on ?",
  together: "Sur place",
  apart: "À distance",
  how: "En équipes ou en coop ?",
  teams: "Équipes",
  coop: "Coop",
  spoken: "Indices à voix haute.",
  better: (count, mode) => `À ${count}, essaie ${mode}`,
  sofaHint: "Ici, une tablette devine pour les deux équipes.",
  beTablet: "C’est la tablette",
  watch: "Regarder",
  dealSeats: "Tirer au sort",
  leftOut: (names) => `Hors ligne, donc hors tirage : ${names}`,
  start: "Lancer la partie",
  startWithout: (names) => `Il manque ${names} pour les indices.`,
  cards: "Cartes",
  pictures: "Images",
  decks: (count) => `${count} paquets`,
  ownWords: (count) => `${count} perso`,
};
