/** `/daily`, which may name a language and a day. It needs no room: its puzzles are static files. */
import type { JSX } from "preact";
import { useEffect, useMemo } from "preact/hooks";
import { type Day, readDay, today } from "../../worker/daily/days.ts";
import { placeInCycle, readPuzzle, SLICE } from "../../worker/daily/puzzle.ts";
import type { Language } from "../../worker/game/types.ts";
import LANGUAGES from "../../worker/generated/daily.json";
import { DailyGame, type Opened } from "../daily/daily-game.tsx";
import { usualLanguage } from "../daily/language.ts";
import { dayToOpen, playOf } from "../daily/progress.ts";
import { useToday } from "../daily/use-today.ts";
import { dailyTexts, dateText } from "../daily/wording.ts";
import { Figure } from "../game/figure.tsx";
import { path, setTitle } from "../route.ts";
import { useSignal } from "../signal.ts";
import { lazy } from "../ui/lazy.tsx";
import { Slip } from "./name-screen.tsx";
import "../styles/pages.css";

function gameOf(language: Language, day: Day): ReturnType<typeof lazy<{ late: boolean }>> {
  return lazy(async () => {
    const place = placeInCycle(day);
    const slice = Math.floor(place / SLICE);
    const lines = await import(`../../worker/generated/daily-${language}-${slice}.json`);
    const opened: Opened = { language, day, puzzle: readPuzzle(lines.default[place % SLICE]) };
    return ({ late }) => <DailyGame {...opened} late={late} />;
  });
}

function Puzzle({ language, day }: { language: Language; day: Day }): JSX.Element {
  const [Game, late] = useMemo(() => [gameOf(language, day), day < today()] as const, []);
  return <Game late={late} />;
}

function NoPuzzle({ reason }: { reason: string }): JSX.Element {
  return (
    <Slip>
      <div class="stack problem" role="alert">
        <Figure of="bystander" />
        <h1>{reason}</h1>
      </div>
      <a class="button main" href="/daily">
        {dailyTexts().playToday}
      </a>
    </Slip>
  );
}

export function Daily(): JSX.Element {
  const parts = useSignal(path).toLowerCase().split("/").slice(2);
  const say = dailyTexts();
  const language = parts.find((each) => LANGUAGES.includes(each)) ?? usualLanguage();
  const typed = parts.filter((part) => part && part !== language).join("-");
  const { date, cameBackOn } = useToday();
  // Midnight never takes a board from under its player, but a tab left overnight moves on.
  const usual = useMemo(() => dayToOpen(language), [language, cameBackOn]);
  const day = typed ? readDay(typed) : usual;
  useEffect(() => setTitle(say.title), [say]);
  if (!day) return <NoPuzzle reason={say.noSuchDay} />;
  if (typed && day > date && !playOf(day, language)) {
    return <NoPuzzle reason={say.notYet(dateText(day, { dateStyle: "long" }))} />;
  }
  return <Puzzle key={`${language} ${day}`} language={language} day={day} />;
}
