import type { Texts } from "../en/decks.ts";
import { counted } from "../index.ts";

export const texts: Texts = {
  faces: "Sur les cartes",
  words: "Mots",
  pictures: "Images",
  board: "Taille de la grille",
  boards: {
    "5x5": (cards) => `Normale · ${cards} cartes`,
    "5x4": (cards) => `Petite · ${cards} cartes`,
  },
  language: "Langue des mots",
  packs: "Paquets à mélanger",
  mainDeck: "Paquet de base",
  size: (count) => counted(count, { one: "mot", other: "mots" }),
  lastPack: "Coche d’abord un autre paquet : il en faut au moins un.",
  noRepeats: "Aucun mot ne revient avant que tous soient sortis.",
  ownOnly: "Seuls les mots perso sont en jeu. Coche un paquet pour les remplacer.",
  pictureKinds: "Images par carte",
  pictureDecks: { pictures: "Une image", "picture-pairs": "Deux réunies" },
  pictureHints: { pictures: "Idéal pour les enfants", "picture-pairs": "Plus à interpréter" },
  credit: "Tout mot est un indice valable. Images : Fluent Emoji, © Microsoft, licence MIT.",
  toOwn: "Apporte ta propre liste ↓",
  hostOnly: "L’hôte choisit les cartes.",
};
