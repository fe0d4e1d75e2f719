/** The daily puzzle's sentences, dates and addresses, and the text that shares a result. */
import { SITE } from "../../worker/content/site.ts";
import { type Day, today } from "../../worker/daily/days.ts";
import { AGENTS, type Puzzle } from "../../worker/daily/puzzle.ts";
import type { Attempt } from "../../worker/daily/rules.ts";
import type { Language } from "../../worker/game/types.ts";
import type { Texts } from "../locales/en/daily.ts";
import { locale, textsOf } from "../locales/index.ts";

export const dailyTexts = textsOf<Texts>("daily");

export const dateText = (day: Day, parts: Intl.DateTimeFormatOptions): string =>
  new Date(day).toLocaleDateString(locale.value, { ...parts, timeZone: "UTC" });

/** Today's address names no day, so that it is still today's tomorrow, and in any time zone. */
export const addressOf = (language: Language, day: Day): string =>
  `/daily/${language}${day === today() ? "" : `/${day}`}`;

const SQUARES = { agent: "🟩", bystander: "⬜", assassin: "💀" };

/** A row of squares for each turn. It names no word, clue or place. */
export function shareText(day: Day, puzzle: Puzzle, attempt: Attempt, streak: number): string {
  const { turns, found, result } = attempt;
  const date = dateText(day, { day: "numeric", month: "short", year: "numeric" });
  const rows = turns.map((cards) =>
    cards.map((card) => SQUARES[puzzle.key[card] ?? "agent"]).join(""),
  );
  return [
    `${SITE.name} · ${date}`,
    `${found}/${AGENTS}${result === "perfect" ? " ⭐" : ""}${streak > 1 ? ` · 🔥 ${streak}` : ""}`,
    ...rows.filter(Boolean),
  ].join("\n");
}
