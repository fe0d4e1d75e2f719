import type { Texts } from "../en/standings.ts";
import { counted } from "../index.ts";

export const texts: Texts = {
  title: "Rangliste",
  period: "Zeitraum",
  tonight: "Heute",
  allTime: "Gesamt",
  season: (number) => `Saison ${number}`,
  none: "Spielt ein Spiel zu Ende, dann zählt der Raum mit.",
  played: (games, since) =>
    `${counted(games, { one: "Spiel", other: "Spiele" })} seit dem ${since}`,
  player: "Name",
  wins: "Siege",
  led: "Als Chef",
  found: "Agenten je Hinweis",
  assassins: "Atten\u00adtäter",
  outOf: (wins, games) => `${wins}/${games}`,
  bests: "Gemeinsame Rekorde",
  points: (score) => counted(score, { one: "Punkt", other: "Punkte" }),
  turns: (turns) => counted(turns, { one: "Zug", other: "Züge" }),
  shortBoard: "kleines Feld",
  games: "Frühere Spiele",
  keep: "Mit Namen bleibt der Raum ein Jahr",
  newSeason: "Neue Saison",
  newSeasonWarning: "Die Rangliste beginnt für alle bei null.",
};
