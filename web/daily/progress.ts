/** What this browser has played of the daily puzzles. It needs no puzzle, so any screen may ask. */
import { addDays, type Day, today } from "../../worker/daily/days.ts";
import type { Move, Result } from "../../worker/daily/rules.ts";
import type { Language } from "../../worker/game/types.ts";
import { recall, remember } from "../device/storage.ts";

export interface DailyPlay {
  moves: Move[];
  found: number;
  result?: Result;
  /** It was opened after its day, so it adds nothing to a streak. */
  late?: boolean;
}

/** By day, then by the language of the puzzle. */
export type DailyPlays = Record<Day, Record<Language, DailyPlay>>;

export const allPlays = (): DailyPlays => recall("daily") ?? {};

export function playOf(day: Day, language: Language): DailyPlay | undefined {
  const play = allPlays()[day]?.[language];
  return Array.isArray(play?.moves) ? play : undefined;
}

export function keepPlay(day: Day, language: Language, play: DailyPlay): boolean {
  const plays = allPlays();
  return remember("daily", { ...plays, [day]: { ...plays[day], [language]: play } });
}

const counts = (plays: DailyPlays, day: Day): boolean =>
  Object.values(plays[day] ?? {}).some((play) => play?.result && !play.late);

/** The days in a row, up to this one, whose puzzle was played to its end in any language. */
export function runTo(plays: DailyPlays, day: Day): number {
  let days = 0;
  while (counts(plays, addDays(day, -days))) days++;
  return days;
}

/** Whether today's puzzle is done, and the streak, which stands until today is over. */
export function dailyStatus(day = today()): { done: boolean; streak: number } {
  const plays = allPlays();
  const done = counts(plays, day);
  // Whoever has flown west may have played tomorrow's already.
  const last = [1, 0, -1].map((days) => addDays(day, days)).find((each) => counts(plays, each));
  return { done, streak: last ? runTo(plays, last) : 0 };
}

/** Today, unless midnight came in the middle of yesterday's puzzle. */
export function dayToOpen(language: Language, day = today()): Day {
  const yesterday = addDays(day, -1);
  const play = playOf(yesterday, language);
  return play && !play.result && !play.late && !playOf(day, language) ? yesterday : day;
}
