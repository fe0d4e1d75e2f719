import type { Texts } from "../en/finale.ts";
import { counted } from "../index.ts";

const agents = (count: number): string => counted(count, { one: "espía", other: "espías" });

export const texts: Texts = {
  skip: "Saltar",
  turnsOver: (name) => `${name} destapa…`,
  lastCard: "La última carta…",
  theAssassin: "¡El asesino!",
  wellPlayed: (names) => `¡Bien jugado, ${names}!`,
  nextTime: (names) => `Otra vez será, ${names}`,
  others: (count) => `${count} más`,
  decidedBy: "Carta decisiva",
  honours: "Premios",
  awards: {
    "best-clue": {
      title: "Mejor pista",
      reason: (count, clue) => `${agents(count)} con ${clue || "una sola pista"}`,
    },
    "longest-run": { title: "Mejor racha", reason: (count) => `${count} aciertos seguidos` },
    "cool-head": { title: "Sangre fría", reason: (count) => `${agents(count)} en muerte súbita` },
    "mind-reader": {
      title: "Telepatía",
      reason: (_, clue) => `Todas las cartas de ${clue || "una pista"}`,
    },
    "last-agent": { title: "Caso cerrado", reason: (_, card) => `El último espía: ${card}` },
    "sure-hand": { title: "Buen ojo", reason: (count) => `${count} aciertos y ningún fallo` },
    "steady-guide": { title: "Buena guía", reason: (count) => `Sus ${count} pistas dieron fruto` },
    "first-contact": { title: "Primer contacto", reason: (_, card) => `El primer espía: ${card}` },
    icebreaker: {
      title: "Rompehielos",
      reason: (_, clue) => (clue ? `La primera pista: ${clue}` : "Dio la primera pista"),
    },
    "leap-of-faith": { title: "Puro valor", reason: (_, card) => `Se atrevió con ${card}` },
  },
  keys: { both: "Ambas claves", red: "Clave roja", blue: "Clave azul" },
  rematch: "Revancha",
  rotate: "Rotar jefes",
  newTeams: "Nuevos equipos",
  review: "Repasar",
  lobby: "Sala",
  replayAt: "Mírala pista a pista",
  playAt: "Juega tú también",
  saved: "Imagen guardada",
  notDrawn: "No se pudo crear la imagen. Revisa la conexión y vuelve a intentarlo.",
};
