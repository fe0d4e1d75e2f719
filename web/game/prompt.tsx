import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import type { GameView } from "../../worker/protocol/view.ts";
import { t } from "../i18n/index.ts";
import { useRoom } from "../net/room-context.ts";
import { Figure } from "../parts/figure.tsx";
import { emsFor } from "./fit-word.ts";
import { actingTeam, numberText, promptFor, resultOf } from "./narrate.ts";

/** The identity whose colour the screen takes on. */
export function tintOf(game: GameView): "red" | "blue" | "agent" | "assassin" {
  const winner = game.outcome ? (game.outcome.winner ?? "assassin") : actingTeam(game);
  return winner === "all" || !winner ? "agent" : winner;
}

/** Who must do what now, with the clue; or how the game ended. */
export function Prompt({ game }: { game: GameView }): JSX.Element {
  const here = useRoom();
  const { clue, outcome } = game;
  const [headline, detail] = resultOf(game);
  const sawPlay = useRef(!outcome).current;
  const word = clue?.word ?? t.spokenClue;
  return (
    <div class={`prompt ${tintOf(game)}`} role="status" data-ending={outcome && sawPlay}>
      <Figure of={tintOf(game)} />
      <div>
        <h1 class={outcome ? "result" : clue ? "small" : ""}>
          {outcome ? headline : promptFor(game, here)}
        </h1>
        {outcome && <p>{detail}</p>}
        {clue && !outcome && (
          <p class="clue">
            <bdi style={{ "--ems": emsFor(word.replace(/ /g, ".")) }}>{word}</bdi>
            {clue.number !== null && <b>{numberText(clue.number)}</b>}
            <small>{t.guessesLeft(game.guessesLeft)}</small>
          </p>
        )}
      </div>
    </div>
  );
}
