import type { JSX } from "preact";
import type { GameView, LogEntry } from "../../worker/protocol/view.ts";
import { t } from "../i18n/index.ts";
import { Mark } from "../parts/figure.tsx";
import { Scroller } from "../parts/scroller.tsx";
import { describe } from "./narrate.ts";

export function Entry({ entry, game }: { entry: LogEntry; game: GameView }): JSX.Element {
  if (entry.type === "clue") {
    return (
      <p class={`log-clue ${entry.team}`}>
        <Mark of={entry.team} />
        <span class="unseen">{t.teams[entry.team]}: </span>
        <bdi>{describe(entry, game)}</bdi>
      </p>
    );
  }
  if (entry.type === "sudden") return <p class="log-clue">{t.sudden}</p>;
  if (!("card" in entry)) return <small>{describe(entry, game)}</small>;
  const chip = (
    <span
      class={`chip ${entry.result} ${entry.type}`}
      role="img"
      aria-label={describe(entry, game)}
    >
      <Mark of={entry.result} />
      {game.cards[entry.card]?.word}
    </span>
  );
  if (entry.type === "guess") return chip;
  return (
    <p class="log-cover">
      {t.coveredFree} {chip}
    </p>
  );
}

export function Log({ game }: { game: GameView }): JSX.Element {
  return (
    <div class="log">
      <Scroller label={t.log} latest={game.log.length}>
        {game.log.map((entry, index) => (
          <Entry key={index} entry={entry} game={game} />
        ))}
        {!game.log.length && <small>{t.noClues}</small>}
      </Scroller>
    </div>
  );
}
