import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { Day } from "../../worker/daily/days.ts";
import { AGENTS, type Puzzle } from "../../worker/daily/puzzle.ts";
import { attemptOf, type Move } from "../../worker/daily/rules.ts";
import type { Language } from "../../worker/game/types.ts";
import { playSound } from "../device/sound.ts";
import { useWide } from "../device/viewport.ts";
import { Board } from "../game/board.tsx";
import { Brand } from "../game/brand.tsx";
import { Mark } from "../game/figure.tsx";
import { t } from "../locales/index.ts";
import { Button } from "../ui/button.tsx";
import { Sheet } from "../ui/sheet.tsx";
import { toast } from "../ui/toast.tsx";
import { ClueChips, DailyPrompt, newsOf, tintOf } from "./clues.tsx";
import { History } from "./history.tsx";
import { keepPlay, playOf } from "./progress.ts";
import { Report, Rules } from "./report.tsx";
import { useToday } from "./use-today.ts";
import { dailyTexts, dateText } from "./wording.ts";
import "../styles/daily.css";

export interface Opened {
  language: Language;
  day: Day;
  puzzle: Puzzle;
}

/** The key is seen to turn over before the report covers it. */
const REVEAL_MS = 1600;

export function DailyGame({ late, ...opened }: Opened & { late: boolean }): JSX.Element {
  const { language, day, puzzle } = opened;
  const { words, key, clues } = puzzle;
  const say = dailyTexts();
  const wide = useWide();
  const { date } = useToday();
  const stored = (): Move[] => playOf(day, language)?.moves ?? [];
  const [moves, setMoves] = useState(stored);
  const attempt = attemptOf(puzzle, moves);
  const { turns, found, result } = attempt;
  const turned = turns.flat();
  const [pick, setPick] = useState<number | null>(null);
  const picked = pick === null || result || turned.includes(pick) ? null : pick;
  const [shownClue, showClue] = useState<number | null>(null);
  const [sheet, setSheet] = useState<"report" | "history" | "rules" | null>(
    result ? "report" : null,
  );
  const [reported, setReported] = useState(false);
  const close = (): void => {
    setReported(!!result);
    setSheet(null);
  };

  useEffect(() => {
    const follow = (): void => setMoves(stored());
    addEventListener("storage", follow);
    if (day < date && !result && playOf(day, language) && !playOf(day, language)?.late)
      toast(say.resumed);
    return () => removeEventListener("storage", follow);
  }, []);
  useEffect(() => {
    const timer = result && !reported ? setTimeout(() => setSheet("report"), REVEAL_MS) : 0;
    return () => clearTimeout(timer);
  }, [result, reported]);

  const play = (move: Move): void => {
    setPick(null);
    // Another tab may have played while this one slept.
    if (stored().length > moves.length) {
      setMoves(stored());
      return;
    }
    const next = [...moves, move];
    const after = attemptOf(puzzle, next);
    const before = playOf(day, language) ?? { late };
    const kept = keepPlay(day, language, {
      ...before,
      moves: next,
      found: after.found,
      result: after.result,
    });
    if (!kept && !moves.length) toast(say.unsaved);
    setMoves(next);
    if (after.result) playSound(after.found === AGENTS ? "win" : "lose");
    else playSound(move === "pass" ? "clue" : after.found > found ? "hit" : "miss");
  };

  const toToday = day < date && (
    <a class="button" href={`/daily/${language}/${date}`}>
      {say.playToday}
    </a>
  );
  const lastChance = turns.length > clues.length;
  const meant = clues[shownClue ?? -1]?.targets;
  return (
    <div class={`play daily ${tintOf(attempt)}`}>
      <header class="bar">
        <Brand />
        <time dateTime={day}>{dateText(day, { day: "numeric", month: "short" })}</time>
        <span class="count agent" role="img" aria-label={say.found(found, AGENTS)}>
          <Mark of="agent" />
          {found}/{AGENTS}
        </span>
        {!wide && (
          <>
            <Button kind="bare" label={say.history} onPress={() => setSheet("history")}>
              <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
                <path d="M4 6h16v14H4zm0 5h16M8 3v5m8-5v5" />
              </svg>
            </Button>
            <Button kind="bare" label={t.help} onPress={() => setSheet("rules")}>
              ?
            </Button>
          </>
        )}
      </header>
      <main>
        <div class="head">
          <DailyPrompt {...opened} attempt={attempt} />
        </div>
        <Board
          game={{
            language,
            faces: "words",
            columns: 5,
            outcome: result,
            cards: words.map((word, card) => ({
              word,
              identity: turned.includes(card) ? key[card] : undefined,
            })),
          }}
          keys={result ? [key] : []}
          choices={result ? [] : [...words.keys()].filter((card) => !turned.includes(card))}
          picked={picked === null ? [] : [picked]}
          stateOf={(card) => (meant?.includes(words[card] ?? "") ? "meant" : undefined)}
          onPress={(card) => setPick(card === picked ? null : card)}
        />
        <div class="action-bar">
          <p class="ticker" role="status">
            <span>{newsOf(puzzle, attempt, moves.at(-1))}</span>
          </p>
          <div class="row moves">
            {result ? (
              <Button key="report" kind="main" wait={600} onPress={() => setSheet("report")}>
                {say.seeResult}
              </Button>
            ) : (
              <>
                <Button
                  kind="main"
                  off={picked === null}
                  onPress={() => picked !== null && play(picked)}
                >
                  {picked === null ? t.pickCard : `${t.guess} ${words[picked]}`}
                </Button>
                <Button confirm onPress={() => play("pass")}>
                  {lastChance ? say.giveUp : say.skip}
                </Button>
              </>
            )}
            {result && toToday}
          </div>
          <ClueChips {...opened} attempt={attempt} shown={shownClue} onShow={showClue} />
        </div>
      </main>
      {wide && (
        <aside>
          <section class="paper">
            <h2 class="stamp">{say.title}</h2>
            <Rules />
          </section>
          <History language={language} day={day} />
        </aside>
      )}
      {sheet === "rules" && (
        <Sheet title={t.help} onClose={close}>
          <Rules />
        </Sheet>
      )}
      {sheet === "history" && (
        <Sheet title={say.history} onClose={close}>
          <History language={language} day={day} />
        </Sheet>
      )}
      {sheet === "report" && (
        <Sheet title={`${say.title} · ${dateText(day, { dateStyle: "medium" })}`} onClose={close}>
          <Report {...opened} attempt={attempt} />
          {toToday}
          <History language={language} day={day} />
        </Sheet>
      )}
    </div>
  );
}
