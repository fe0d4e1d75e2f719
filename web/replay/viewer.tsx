import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import { MODES } from "../../worker/game/modes/index.ts";
import type { Replay } from "../../worker/protocol/messages.ts";
import { Board } from "../game/board.tsx";
import { Entry } from "../game/log.tsx";
import { numberText, resultOf } from "../game/narrate.ts";
import { t } from "../i18n/index.ts";
import { replayTexts } from "../i18n/replay.ts";
import { Button } from "../parts/button.tsx";
import { Figure } from "../parts/figure.tsx";
import { chaptersOf } from "./chapters.ts";
import "../styles/replay.css";

/** Steps through a finished game, with what each clue meant beside what was guessed. */
export function Viewer({ replay }: { replay: Replay }): JSX.Element | null {
  const say = replayTexts();
  const chapters = useMemo(() => chaptersOf(replay), [replay]);
  const [at, setAt] = useState(Math.min(1, chapters.length - 1));
  const chapter = chapters[at];
  if (!chapter) return null;
  const { opening, game, events } = chapter;
  const { deal, people } = replay;
  const clue = opening?.type === "clue" ? opening : null;
  const key = clue && deal.keys[MODES[deal.mode].keyOf(clue.team)];
  const team = clue?.team ?? "agent";
  const caption = clue
    ? [
        people.find(({ id }) => id === clue.by)?.name ?? t.team(clue.team),
        clue.waiver && say.waivers[clue.waiver],
      ]
    : [t.modes[deal.mode][0]];
  const title = clue
    ? `${clue.word ?? t.spokenClue} ${numberText(clue.number)}`
    : opening
      ? t.sudden
      : say.deal;
  return (
    <div class="replay">
      <div class={`prompt ${team}`} role="status">
        <Figure of={team} />
        <div>
          <p>{caption.filter(Boolean).join(" · ")}</p>
          <h2>{title}</h2>
        </div>
      </div>
      <Board
        game={game}
        keys={key ? [key] : deal.keys}
        stateOf={(card) => (clue?.marks.includes(card) ? "meant" : undefined)}
      />
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard has to be able to scroll it. */}
      <div class="compare" tabIndex={0} aria-live="polite">
        {clue && (
          <div>
            <h3>{say.meant}</h3>
            {clue.marks.map((card) => (
              <span key={card} class={`chip ${key?.[card]}`}>
                {deal.words[card]}
              </span>
            ))}
            {!clue.marks.length && <small>{say.unmarked}</small>}
          </div>
        )}
        <div>
          {events.length > 0 && <h3>{say.guessed}</h3>}
          {events.map((entry) => (
            <Entry key={entry} entry={entry} game={game} />
          ))}
          {game.outcome && <p>{resultOf(game).join(": ")}</p>}
        </div>
      </div>
      <div class="row">
        <Button off={at === 0} onPress={() => setAt(at - 1)}>
          {say.previous}
        </Button>
        <span>{`${at} / ${chapters.length - 1}`}</span>
        <Button kind="main" off={at === chapters.length - 1} onPress={() => setAt(at + 1)}>
          {say.next}
        </Button>
      </div>
    </div>
  );
}
