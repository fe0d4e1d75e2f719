import type { Texts } from "../en/decks.ts";
import { counted } from "../index.ts";

export const texts: Texts = {
  faces: "As cartas mostram",
  words: "Palavras",
  pictures: "Imagens",
  board: "Tamanho do tabuleiro",
  boards: {
    "5x5": (cards) => `Normal · ${cards} cartas`,
    "5x4": (cards) => `Curto · ${cards} cartas`,
  },
  language: "Idioma das palavras",
  packs: "Baralhos a misturar",
  mainDeck: "Baralho principal",
  size: (count) => counted(count, { one: "palavra", other: "palavras" }),
  lastPack: "Marque outro baralho primeiro: é preciso pelo menos um.",
  noRepeats: "Nenhuma palavra se repete até saírem todas.",
  ownOnly: "Só há palavras próprias em jogo. Marque um baralho para jogar com ele.",
  pictureKinds: "Imagens por carta",
  pictureDecks: { pictures: "Uma imagem", "picture-pairs": "Duas juntas" },
  pictureHints: { pictures: "Bom para crianças", "picture-pairs": "Mais para imaginar" },
  credit: "Qualquer palavra vale como pista. Imagens: Fluent Emoji, © Microsoft, licença MIT.",
  toOwn: "Traga a sua própria lista ↓",
  hostOnly: "Quem organiza escolhe as cartas.",
};
