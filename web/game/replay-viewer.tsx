import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import { MODES } from "../../worker/game/modes/index.ts";
import type { Replay } from "../../worker/protocol/messages.ts";
import type { Texts } from "../locales/en/replay.ts";
import { t, textsOf } from "../locales/index.ts";
import { Button } from "../ui/button.tsx";
import { Board } from "./board.tsx";
import { cardName } from "./card-name.ts";
import { Figure } from "./figure.tsx";
import { Entry, Remark } from "./log.tsx";
import { clueWord, numberText, resultOf } from "./narrate.ts";
import { chaptersOf } from "./replay-chapters.ts";
import "../styles/replay.css";

const replayTexts = textsOf<Texts>("replay");

interface Props {
  replay: Replay;
  /** The chapter to open at, where a page keeps it. */
  start?: number;
  onStep?(at: number): void;
}

/** Steps through a finished game, with what each clue meant beside what was guessed. */
export function ReplayViewer({ replay, start = 1, onStep }: Props): JSX.Element | null {
  const say = replayTexts();
  const chapters = useMemo(() => chaptersOf(replay), [replay]);
  const [at, show] = useState(Math.min(start, chapters.length - 1));
  const setAt = (next: number): void => {
    show(next);
    onStep?.(next);
  };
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
    ? `${clueWord(clue)} ${numberText(clue.number)}`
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
                {cardName(game, card)}
              </span>
            ))}
            {!clue.marks.length && <small>{say.unmarked}</small>}
            {clue.aside && (
              <small class="remark">
                <Remark entry={clue} game={game} />
              </small>
            )}
          </div>
        )}
        <div>
          {events.length > 0 && <h3>{say.guessed}</h3>}
          {events.map((entry) => (
            <Entry key={entry} entry={entry} game={game} people={people} />
          ))}
          {game.outcome && <p>{resultOf(game).join(`${t.colon} `)}</p>}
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
