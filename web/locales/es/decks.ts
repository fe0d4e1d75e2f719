import type { Texts } from "../en/decks.ts";
import { counted } from "../index.ts";

export const texts: Texts = {
  faces: "Las cartas llevan",
  words: "Palabras",
  pictures: "Dibujos",
  board: "Tamaño del tablero",
  boards: {
    "5x5": (cards) => `Normal · ${cards} cartas`,
    "5x4": (cards) => `Corto · ${cards} cartas`,
  },
  language: "Idioma de las palabras",
  packs: "Mazos para mezclar",
  mainDeck: "Mazo básico",
  size: (count) => counted(count, { one: "palabra", other: "palabras" }),
  lastPack: "Marca antes otro mazo: hace falta al menos uno.",
  noRepeats: "Ninguna palabra se repite hasta que hayan salido todas.",
  ownOnly: "Ahora solo salen palabras propias. Marca un mazo para jugar con él.",
  pictureKinds: "Dibujos en cada carta",
  pictureDecks: { pictures: "Un dibujo", "picture-pairs": "Dos combinados" },
  pictureHints: { pictures: "Ideal para peques", "picture-pairs": "Dan más juego" },
  credit: "Cualquier palabra vale como pista. Dibujos: Fluent Emoji, © Microsoft, licencia MIT.",
  toOwn: "Usar una lista propia ↓",
  hostOnly: "Quien dirige la sala elige las cartas.",
};
