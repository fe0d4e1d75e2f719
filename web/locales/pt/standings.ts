import type { Texts } from "../en/standings.ts";
import { counted } from "../index.ts";

export const texts: Texts = {
  title: "Classificação",
  period: "Período",
  tonight: "Hoje",
  allTime: "Geral",
  season: (number) => `Temporada ${number}`,
  none: "Termine um jogo e a sala começa a fazer as contas.",
  played: (games, since) => `${counted(games, { one: "jogo", other: "jogos" })} desde ${since}`,
  player: "Nome",
  wins: "Vitórias",
  led: "Como mestre",
  found: "Espiões por pista",
  assassins: "Assas\u00adsinos",
  outOf: (wins, games) => `${wins}/${games}`,
  bests: "Recordes em conjunto",
  points: (score) => counted(score, { one: "ponto", other: "pontos" }),
  turns: (turns) => counted(turns, { one: "turno", other: "turnos" }),
  shortBoard: "tabuleiro curto",
  games: "Jogos anteriores",
  keep: "Dê nome à sala para ela durar um ano",
  newSeason: "Nova temporada",
  newSeasonWarning: "A classificação de todos volta a zero.",
};
