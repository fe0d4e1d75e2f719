import { counted } from "../index.ts";

export const texts = {
  title: "Standings",
  period: "Period",
  tonight: "Tonight",
  allTime: "All time",
  season: (number: number) => `Season ${number}`,
  none: "Play a game to the end, and the room will start keeping count.",
  played: (games: number, since: string) =>
    `${counted(games, { one: "game", other: "games" })} since ${since}`,
  player: "Player",
  wins: "Wins",
  led: "As spy\u00admaster",
  found: "Agents a clue",
  assassins: "Assas\u00adsins",
  outOf: (wins: number, games: number) => `${wins} of ${games}`,
  bests: "Best results together",
  points: (score: number) => counted(score, { one: "point", other: "points" }),
  turns: (turns: number) => counted(turns, { one: "turn", other: "turns" }),
  shortBoard: "short board",
  games: "Past games",
  keep: "Name the room to keep it for a year",
  newSeason: "New season",
  newSeasonWarning: "Everybody's standings start again from zero.",
};

export type Texts = typeof texts;
