import type { JSX } from "preact";
import type { Identity } from "../../worker/game/types.ts";
import type { GameView } from "../../worker/protocol/view.ts";
import { t } from "../locales/index.ts";
import { lazy } from "../ui/lazy.tsx";
import { Mark } from "./figure.tsx";
import { useTable } from "./table.ts";

const Hourglass = lazy(async () => (await import("./hourglass.tsx")).Hourglass);

/** Agents left, turns left and time left. */
export function Tally({ game }: { game: GameView }): JSX.Element {
  const clock = useTable().you?.clock ?? game.clock;
  return (
    <div class="tally">
      {(Object.entries(game.left) as [Identity, number][]).map(([identity, count]) => {
        const starts = identity === game.starter && !game.log.length;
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
      {clock && <Hourglass clock={clock} />}
    </div>
  );
}
