import type { Texts } from "../en/setup.ts";
import { counted } from "../index.ts";

export const texts: Texts = {
  invite: "Invitar",
  where: "¿Dónde se juega?",
  together: "En persona",
  apart: "A distancia",
  how: "¿De qué modo?",
  teams: "Equipos",
  coop: "Cooperar",
  spoken: "Las pistas se dicen en voz alta.",
  better: (count, mode) => `Para ${count}, mejor ${mode}`,
  sofaHint: "Aquí va una tableta, que adivina por los dos equipos.",
  beTablet: "Esta es la tableta",
  watch: "Solo mirar",
  dealSeats: "Sortear equipos",
  leftOut: (names) => `Fuera del sorteo por ausencia: ${names}`,
  start: "Empezar la partida",
  startWithout: (names) => `Falta quien da las pistas: ${names}.`,
  cards: "Cartas",
  pictures: "Dibujos",
  decks: (count) => `${count} mazos`,
  ownWords: (count) => counted(count, { one: "propia", other: "propias" }),
};
