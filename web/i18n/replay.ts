import { texts } from "./index.ts";

export const replayTexts = texts({
  en: {
    game: (number: number) => `Game ${number}`,
    games: "Past games",
    none: "Finished games will be listed here: the last 20 are kept.",
    deal: "The deal",
    meant: "Meant",
    guessed: "What happened",
    unmarked: "No cards were marked",
    waivers: { rival: "Allowed by the rival", honour: "Given on honour" },
    previous: "Previous",
    next: "Next",
    toRoom: "Go to the room",
  },
  es: {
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
  },
});
