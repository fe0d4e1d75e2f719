/** The `daily` commands of `bots`. */
import { existsSync, writeFileSync } from "node:fs";
import { addDays, type Day, readDay, today } from "../../worker/daily/days.ts";
import { type Puzzle, placeInCycle, readPuzzle } from "../../worker/daily/puzzle.ts";
import type { Attempt } from "../../worker/daily/rules.ts";
import type { Language } from "../../worker/game/types.ts";
import { share } from "../bots/exam.ts";
import { complain, inputLines } from "../bots/lines.ts";
import { dailyFile, dailyLines } from "../content/daily.ts";
import { EXAM_DAYS, playAnswer, questionOf } from "./exam.ts";
import { makePuzzles } from "./make.ts";

export const DAILY_COMMANDS = ["daily", "daily-exam", "daily-mark", "daily-make"];

const puzzleOf = (language: Language, day: Day): Puzzle =>
  readPuzzle(dailyLines(language)[placeInCycle(day)] ?? "");

async function mark(language: Language, days: Day[]): Promise<string | undefined> {
  const attempts = new Map<Day, Attempt>();
  for await (const [number, line] of inputLines()) {
    const [typed = "", answer = ""] = line.split(":");
    const day = readDay(typed);
    const attempt =
      day && days.includes(day) && !attempts.has(day)
        ? playAnswer(puzzleOf(language, day), answer)
        : "expected a day of the exam that has no answer yet, and a colon";
    if (typeof attempt === "string") complain(number, attempt);
    else if (day) attempts.set(day, attempt);
  }
  const missing = days.filter((day) => !attempts.has(day));
  if (missing.length) return `These have no valid answer: ${missing.join(", ")}.`;
  const all = [...attempts.values()];
  const ending = (result: Attempt["result"]): string =>
    share(all.filter((each) => each.result === result).length, all.length);
  const found = all.reduce((sum, each) => sum + each.found, 0) / all.length;
  console.log(
    `Perfect: ${ending("perfect")}\nLost: ${ending("lost")}\nAgents found: ${found.toFixed(1)} a day`,
  );
}

function make(language: Language): string | undefined {
  const file = dailyFile(language, "puzzles");
  if (existsSync(file))
    return `${file} is frozen: making it again would change every day's puzzle.`;
  writeFileSync(file, `# Frozen: see docs/daily.md.\n${makePuzzles(language).join("\n")}\n`);
}

/** Gives what went wrong, if anything did. */
export async function runDaily(
  command: string,
  language: Language,
  typed?: string,
): Promise<string | undefined> {
  if (command === "daily-make") return make(language);
  const day = typed === undefined ? today() : readDay(typed);
  if (!day)
    return `"${typed}" is not a day of the calendar. Write year-month-day, as in 2027-01-05.`;
  const days = Array.from({ length: EXAM_DAYS }, (_, n) => addDays(day, n));
  if (command === "daily-mark") return mark(language, days);
  if (command === "daily") console.log(JSON.stringify(puzzleOf(language, day)));
  else for (const each of days) console.log(questionOf(each, puzzleOf(language, each)));
}
