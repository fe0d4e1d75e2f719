import type { Texts } from "../en/replay.ts";

export const texts: Texts = {
  game: (number) => `Partida ${number}`,
  games: "Partidas anteriores",
  none: "Aquí saldrán las partidas terminadas: se guardan las últimas 20.",
  deal: "El reparto",
  meant: "Se refería a",
  guessed: "Lo que pasó",
  unmarked: "No se marcó ninguna carta",
  waivers: { rival: "Permitida por el rival", honour: "Dada por su honor" },
  previous: "Anterior",
  next: "Siguiente",
  toRoom: "Ir a la sala",
};
