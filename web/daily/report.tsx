/** The papers of the daily puzzle: its rules, and the report of a finished one. */
import type { JSX } from "preact";
import { addDays } from "../../worker/daily/days.ts";
import { AGENTS } from "../../worker/daily/puzzle.ts";
import { Mark } from "../game/figure.tsx";
import { t } from "../locales/index.ts";
import { ShareLink } from "../ui/share-link.tsx";
import type { Playing } from "./clues.tsx";
import { allPlays, playOf, runTo } from "./progress.ts";
import { useToday } from "./use-today.ts";
import { addressOf, dailyTexts, shareText } from "./wording.ts";

export function Rules(): JSX.Element {
  return (
    <ol class="daily-rules">
      {dailyTexts().rules.map((rule) => (
        <li key={rule}>{rule}</li>
      ))}
    </ol>
  );
}

function Meanings({ language, puzzle: { words, key, clues }, attempt }: Playing): JSX.Element {
  const say = dailyTexts();
  const turned = attempt.turns.flat().map((card) => words[card]);
  const rows = [...clues, { word: null, targets: [] }].map((clue, turn) => ({
    ...clue,
    slip: attempt.turns[turn]?.find((card) => key[card] !== "agent"),
  }));
  return (
    <dl class="daily-meanings" aria-label={say.meant}>
      {rows
        .filter(({ word, slip }) => word || slip !== undefined)
        .map(({ word, targets, slip }) => {
          const identity = key[slip ?? -1];
          return (
            <div key={word}>
              <dt lang={word ? language : undefined}>{word ?? <small>{say.lastChance}</small>}</dt>
              <dd>
                {targets.map((target) => (
                  <span key={target} class="chip agent" data-missed={!turned.includes(target)}>
                    {turned.includes(target) && <Mark of="agent" />}
                    <bdi lang={language}>{target}</bdi>
                    {!turned.includes(target) && <span class="unseen">{say.missed}</span>}
                  </span>
                ))}
                {identity && (
                  <span class="daily-slip">
                    <small>{say.slip}</small>{" "}
                    <span class={`chip ${identity}`}>
                      <Mark of={identity} />
                      <bdi lang={language}>{words[slip ?? -1]}</bdi>
                      <span class="unseen">{t.identities[identity]}</span>
                    </span>
                  </span>
                )}
              </dd>
            </div>
          );
        })}
    </dl>
  );
}

export function Report(playing: Playing): JSX.Element {
  const { language, day, puzzle, attempt } = playing;
  const say = dailyTexts();
  const { date } = useToday();
  const streak = playOf(day, language)?.late ? 0 : runTo(allPlays(), day);
  // With a time and no zone, a date is read as local, so a change of the clocks is allowed for.
  const minutes = Math.ceil((Date.parse(`${addDays(date, 1)}T00:00`) - Date.now()) / 60_000);
  return (
    <>
      <section class="paper daily-report" data-result={attempt.result}>
        <header>
          <h3 class="stamp">{attempt.result && say.results[attempt.result]}</h3>
          <p>
            {say.found(attempt.found, AGENTS)}
            {streak > 1 && <small>{say.inARow(streak)}</small>}
          </p>
        </header>
        <Meanings {...playing} />
      </section>
      <div class="daily-share">
        <ShareLink
          link={location.origin + addressOf(language, day)}
          message={{
            text: shareText(day, puzzle, attempt, streak),
            copy: say.copy,
            copied: say.copied,
          }}
        />
      </div>
      {day === date && (
        <small class="daily-next">{say.next(Math.floor(minutes / 60), minutes % 60)}</small>
      )}
    </>
  );
}
