import type { JSX } from "preact";
import type { GameView, LogEntry } from "../../worker/protocol/view.ts";
import { t } from "../locales/index.ts";
import { lazy } from "../ui/lazy.tsx";
import { Scroller } from "../ui/scroller.tsx";
import { cardName } from "./card-name.ts";
import { Mark } from "./figure.tsx";
import { describe, type Named } from "./narrate.ts";
import { useTable } from "./table.ts";

export const Remark = lazy(async () => (await import("./remark.tsx")).Remark, "computers");

/** A take-back cancels the guess before it, with nothing between them but a computer's remark. */
const isTakenBack = (entry: LogEntry, { log }: GameView): boolean =>
  log.slice(log.indexOf(entry) + 1).find(({ type }) => type !== "unknown")?.type === "undo";

interface Props {
  entry: LogEntry;
  game: GameView;
  people?: Named;
}

export function Entry(props: Props): JSX.Element {
  const { entry } = props;
  const aside = "aside" in entry ? entry.aside : undefined;
  if (!aside?.says && !aside?.readAs && !aside?.cards?.length) return <Move {...props} />;
  return (
    <>
      {entry.type !== "stop" && entry.type !== "unknown" && <Move {...props} />}
      <small class="remark">
        <Remark {...props} />
      </small>
    </>
  );
}

function Move({ entry, game, people }: Props): JSX.Element {
  if (entry.type === "clue") {
    return (
      <p class={`log-clue ${entry.team}`}>
        <Mark of={entry.team} />
        <span class="unseen">{t.teams[entry.team]}: </span>
        <bdi translate={false}>{describe(entry, game)}</bdi>
      </p>
    );
  }
  if (entry.type === "sudden") return <p class="log-clue">{t.sudden}</p>;
  if (!("card" in entry)) return <small>{describe(entry, game, people)}</small>;
  const undone = isTakenBack(entry, game);
  const name = cardName(game, entry.card);
  const chip = (
    <span
      class={`chip ${entry.result} ${entry.type}`}
      role="img"
      aria-label={describe(entry, game) + (undone ? `. ${t.events.undo}` : "")}
      translate={false}
    >
      <Mark of={entry.result} />
      {undone ? <s>{name}</s> : name}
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
  const { people } = useTable().room;
  return (
    <div class="log">
      <Scroller label={t.log} latest={game.log.length}>
        {game.log.map((entry, index) => (
          <Entry key={index} entry={entry} game={game} people={people} />
        ))}
        {!game.log.length && <small>{t.noClues}</small>}
      </Scroller>
    </div>
  );
}
