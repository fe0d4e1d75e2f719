import type { Texts } from "../en/standings.ts";
import { counted } from "../index.ts";

export const texts: Texts = {
  title: "Clasificación",
  period: "Periodo",
  tonight: "Hoy",
  allTime: "Histórico",
  season: (number) => `Temporada ${number}`,
  none: "En cuanto se juegue una partida hasta el final, la sala empezará a llevar la cuenta.",
  played: (games, since) =>
    `${counted(games, { one: "partida", other: "partidas" })} desde el ${since}`,
  player: "Nombre",
  wins: "Victorias",
  led: "Con la clave",
  found: "Espías por pista",
  assassins: "Asesinos",
  outOf: (wins, games) => `${wins} de ${games}`,
  bests: "Mejores resultados en común",
  points: (score) => counted(score, { one: "punto", other: "puntos" }),
  turns: (turns) => counted(turns, { one: "turno", other: "turnos" }),
  shortBoard: "tablero corto",
  games: "Partidas anteriores",
  keep: "Ponle nombre a la sala y dura un año",
  newSeason: "Nueva temporada",
  newSeasonWarning: "Toda la clasificación vuelve a cero.",
};
