import { readdirSync, readFileSync } from "node:fs";
import { judgeClue } from "../../../worker/game/referee.ts";

const FOLDER = "worker/content/en/associations";

const lines = readdirSync(FOLDER)
  .filter((name) => name.startsWith("cards"))
  .flatMap((name) => readFileSync(`${FOLDER}/${name}`, "utf8").split("\n"));

const associatesOf = (word) =>
  lines.find((line) => line.startsWith(`${word.toUpperCase()}:`))?.match(/\b[a-z]+\b/g) ?? [];

/** A legal English clue for one of some cards, in a word that the computer knows. */
export const clueFor = (own, board) =>
  own.flatMap(associatesOf).find((clue) => judgeClue(clue, board, "en").verdict === "ok");
