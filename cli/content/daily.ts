/** The frozen daily puzzles, and the slices of them that the page fetches. */
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { CYCLE, SLICE } from "../../worker/daily/puzzle.ts";
import type { Language } from "../../worker/game/types.ts";
import { CONTENT } from "./read-content.ts";

export const dailyFile = (language: Language, name: string): string =>
  join(CONTENT, language, "daily", `${name}.txt`);

/** The lines of a file of that folder, without its comments. */
export const dailyLines = (language: Language, name = "puzzles"): string[] =>
  readFileSync(dailyFile(language, name), "utf8").match(/^[^#\s].*/gm) ?? [];

export function dailyModules(languages: Language[]): Record<string, string> {
  const offered = languages.filter((language) => existsSync(dailyFile(language, "puzzles")));
  const slices = offered.flatMap((language) => {
    const lines = dailyLines(language);
    return Array.from({ length: CYCLE / SLICE }, (_, slice) => [
      `daily-${language}-${slice}.json`,
      JSON.stringify(lines.slice(slice * SLICE, (slice + 1) * SLICE)),
    ]);
  });
  return { "daily.json": JSON.stringify(offered), ...Object.fromEntries(slices) };
}
