/** The streak, the totals, and a calendar that opens any day gone by. */

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { addDays, type Day, today } from "../../worker/daily/days.ts";
import { AGENTS } from "../../worker/daily/puzzle.ts";
import type { Language } from "../../worker/game/types.ts";
import LANGUAGES from "../../worker/generated/daily.json";
import { Mark } from "../game/figure.tsx";
import { locale } from "../locales/index.ts";
import { languageName } from "../locales/language-name.ts";
import { Button } from "../ui/button.tsx";
import { allPlays, type DailyPlay, dailyStatus, runTo } from "./progress.ts";
import { addressOf, dailyTexts, dateText } from "./wording.ts";

interface Props {
  language: Language;
  /** The one on the board. */
  day: Day;
}

const firstOfMonth = (day: Day): Day => `${day.slice(0, 8)}01`;
const A_MONDAY = "2024-01-01";

function Totals(): JSX.Element {
  const plays = allPlays();
  const days = Object.keys(plays);
  const results = days.flatMap((day) =>
    Object.values(plays[day] ?? {}).flatMap((play) => play?.result ?? []),
  );
  const runEnds = days.filter((day) => !runTo(plays, addDays(day, 1)));
  const totals = {
    streak: dailyStatus().streak,
    best: Math.max(0, ...runEnds.map((day) => runTo(plays, day))),
    played: results.length,
    perfect: results.filter((result) => result === "perfect").length,
  };
  return (
    <dl class="daily-totals">
      {Object.entries(dailyTexts().stats).map(([name, label]) => (
        <div key={name}>
          <dt>{label}</dt>
          <dd>{totals[name as keyof typeof totals]}</dd>
        </div>
      ))}
    </dl>
  );
}

function DayLink({
  language,
  day,
  play,
  open,
}: Props & { play?: DailyPlay; open: boolean }): JSX.Element {
  const say = dailyTexts();
  const { result, found = 0 } = play ?? {};
  const state = result
    ? `${say.results[result]} ${say.found(found, AGENTS)}`
    : play
      ? say.begun
      : say.unplayed;
  return (
    <a
      href={`/daily/${language}/${day}`}
      data-result={result}
      aria-current={open && "page"}
      aria-label={`${dateText(day, { dateStyle: "long" })}: ${state}`}
    >
      {Number(day.slice(8))}
      <span>
        {result === "lost" ? (
          <Mark of="assassin" />
        ) : result === "perfect" ? (
          "★"
        ) : result ? (
          `${found}/${AGENTS}`
        ) : (
          play && "…"
        )}
      </span>
    </a>
  );
}

export function History({ language, day: open }: Props): JSX.Element {
  const say = dailyTexts();
  const [first, setFirst] = useState(firstOfMonth(open));
  const next = firstOfMonth(addDays(first, 31));
  const days = Array.from({ length: 31 }, (_, n) => addDays(first, n)).filter((day) => day < next);
  const plays = allPlays();
  return (
    <section class="daily-history" aria-label={say.history}>
      <Totals />
      <div class="bar">
        <Button
          kind="bare"
          label={say.earlier}
          onPress={() => setFirst(firstOfMonth(addDays(first, -1)))}
        >
          ‹
        </Button>
        <h3 aria-live="polite">{dateText(first, { month: "long", year: "numeric" })}</h3>
        <Button kind="bare" label={say.onward} off={next > today()} onPress={() => setFirst(next)}>
          ›
        </Button>
      </div>
      <div class="daily-month" style={{ "--first": new Date(first).getUTCDay() || 7 }}>
        {[0, 1, 2, 3, 4, 5, 6].map((n) => (
          <small key={n} aria-hidden="true">
            {dateText(addDays(A_MONDAY, n), { weekday: "narrow" })}
          </small>
        ))}
        {days.map((day) =>
          day > today() && !plays[day]?.[language] ? (
            <span key={day}>{Number(day.slice(8))}</span>
          ) : (
            <DayLink
              key={day}
              language={language}
              day={day}
              play={plays[day]?.[language]}
              open={day === open}
            />
          ),
        )}
      </div>
      <small>{say.missedDays}</small>
      {!LANGUAGES.includes(locale.value) && <small>{say.notIn(languageName(locale.value))}</small>}
      <nav class="choices" aria-label={say.words}>
        {LANGUAGES.map((each) => (
          <a
            key={each}
            class="button"
            lang={each}
            href={addressOf(each, open)}
            aria-current={each === language}
          >
            {new Intl.DisplayNames(each, { type: "language" }).of(each)}
          </a>
        ))}
      </nav>
    </section>
  );
}
