import type { Texts } from "../en/lobby.ts";
import { counted } from "../index.ts";

export const texts: Texts = {
  modes: {
    classic: ["Clásico", "Dos equipos compiten por hallar a sus espías."],
    shared: ["Agente compartido", "Dos jefes rivales y un agente para ambos."],
    "two-keys": ["Doble clave", "Dos lados se dan pistas y ganan a la vez."],
    "one-team": ["Un equipo", "Todo el grupo contra el propio juego."],
  },

  invite: "Invita a tu gente",
  players: "Jugadores",
  sit: "Sentarme",
  watching: "Mirando",
  unseated: "Sin puesto",
  seeKey: "Verás la clave y no podrás adivinar con ella en esta partida.",
  tablet: "tableta",
  addComputer: "Bot",
  add: "Añadir",
  remove: "Quitar",
  computer: "bot",
  you: "tú",
  host: "organiza",
  away: "ausente",
  settings: "Modo y reglas",
  words: "Palabras",
  missing: (seats) =>
    seats.length > 1 ? `Faltan ${seats.length} puestos por ocupar` : `Falta: ${seats[0]}`,
  waitHost: (name) => `Esperando a que ${name} empiece`,
  takeSeat: "Elige un puesto para jugar",
  score: "Partidas ganadas",
  together: (won, lost) =>
    `En equipo: ${counted(won, { one: "ganada", other: "ganadas" })}, ${counted(lost, { one: "perdida", other: "perdidas" })}`,

  manage: "Gestionar jugadores",
  hostAway: "Quien organiza lleva un minuto ausente.",
  takeOver: "Tomar el relevo",
  nowHost: (name) => `Ahora organiza ${name}`,
  nowSeated: (name, seat) => `${name} → ${seat}`,
};
