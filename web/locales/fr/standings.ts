import type { Texts } from "../en/standings.ts";
import { counted } from "../index.ts";

export const texts: Texts = {
  title: "Classement",
  period: "Période",
  tonight: "Ce soir",
  allTime: "Général",
  season: (number) => `Saison ${number}`,
  none: "Termine une partie, et le salon tiendra les comptes.",
  played: (games, since) =>
    `${counted(games, { one: "partie", other: "parties" })} depuis le ${since}`,
  player: "Joueur",
  wins: "Vic\u00adtoires",
  led: "Comme chef",
  found: "Espions par indice",
  assassins: "Assas\u00adsins",
  outOf: (wins, games) => `${wins}/${games}`,
  bests: "Records en coop",
  points: (score) => counted(score, { one: "point", other: "points" }),
  turns: (turns) => counted(turns, { one: "tour", other: "tours" }),
  shortBoard: "petite grille",
  games: "Parties précédentes",
  keep: "Nomme le salon pour le garder un an",
  newSeason: "Nouvelle saison",
  newSeasonWarning: "Tout le classement repart de zéro.",
};
