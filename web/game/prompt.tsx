import type { ComponentChildren, JSX, RefObject } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { type Identity, isCutShort } from "../../worker/game/types.ts";
import type { GameView } from "../../worker/protocol/view.ts";
import { t } from "../locales/index.ts";
import { Figure } from "./figure.tsx";
import { emsFor } from "./fit-word.ts";
import { actingTeam, clueWord, numberText, promptFor, resultOf } from "./narrate.ts";
import { useTable } from "./table.ts";

/** The identity whose colour the screen takes on. */
export function tintOf(game: GameView): Identity {
  if (isCutShort(game.outcome)) return "bystander";
  if (game.phase === "sudden") return "assassin";
  const winner = game.outcome ? (game.outcome.winner ?? "assassin") : actingTeam(game);
  return winner === "all" || !winner ? "agent" : winner;
}

/** When a move takes away the control in use, the keyboard carries on from this element. */
function useFallbackFocus(): RefObject<HTMLDivElement | null> {
  const fallback = useRef<HTMLDivElement>(null);
  const inUse = fallback.current && document.activeElement;
  useLayoutEffect(() => {
    if (!inUse?.isConnected && document.activeElement === document.body) fallback.current?.focus();
  });
  return fallback;
}

/** Who must do what now, with the clue; or how the game ended. */
export function Prompt({
  game,
  children,
}: {
  game: GameView;
  children?: ComponentChildren;
}): JSX.Element {
  const table = useTable();
  const { clue, outcome } = game;
  const [headline, detail] = resultOf(game);
  const sawPlay = useRef(!outcome).current;
  const word = clueWord(game.log.findLast((entry) => entry.type === "clue") ?? { word: null });
  return (
    <div
      ref={useFallbackFocus()}
      tabIndex={-1}
      class={`prompt ${tintOf(game)}`}
      role="status"
      data-ending={outcome && sawPlay}
    >
      <Figure of={tintOf(game)} />
      <div>
        <h1 class={outcome ? "result" : clue ? "small" : ""}>
          {outcome ? headline : promptFor(game, table)}
        </h1>
        {outcome && <p>{detail}</p>}
        {clue && !outcome && (
          <p class="clue">
            <bdi
              lang={clue.word ? game.language : undefined}
              translate={false}
              style={{ "--ems": emsFor(word.replace(/ /g, ".")) }}
            >
              {word}
            </bdi>
            {clue.number !== null && <b>{numberText(clue.number)}</b>}
            <small>{t.guessesLeft(game.guessesLeft)}</small>
          </p>
        )}
      </div>
      {children}
    </div>
  );
}
