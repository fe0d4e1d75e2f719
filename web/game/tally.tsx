import type { JSX } from "preact";
import type { Identity } from "../../worker/game/types.ts";
import type { GameView } from "../../worker/protocol/view.ts";
import { t } from "../i18n/index.ts";
import { Mark } from "../parts/figure.tsx";
import { Hourglass } from "./hourglass.tsx";

/** Agents left, turns left and time left. */
export function Tally({ game }: { game: GameView }): JSX.Element {
  return (
    <div class="tally">
      {(Object.entries(game.left) as [Identity, number][]).map(([identity, count]) => {
        const starts = identity === game.starter;
        const label = `${t.agentsLeft}, ${t.identities[identity]}: ${count}${starts ? `. ${t.doubleAgent}` : ""}`;
        return (
          <span
            key={identity}
            class={`count ${identity}`}
            role="img"
            aria-label={label}
            title={label}
          >
            <Mark of={identity} />
            {count}
            {starts && <i class="double" />}
          </span>
        );
      })}
      {game.turnsLeft !== undefined && <span class="turns">{t.turnsLeft(game.turnsLeft)}</span>}
      {game.clock && <Hourglass clock={game.clock} />}
    </div>
  );
}
