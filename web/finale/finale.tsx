import type { ComponentChildren, JSX } from "preact";
import { useContext, useLayoutEffect, useState } from "preact/hooks";
import { TEAMS, type Team } from "../../worker/game/types.ts";
import type { GameView } from "../../worker/protocol/view.ts";
import { Aftermath } from "../game/play.tsx";
import { useTable } from "../game/table.ts";
import { Button, Unasked } from "../ui/button.tsx";
import { Honours } from "./honours.tsx";
import { ShareButton } from "./share.tsx";
import { useStage } from "./stage.tsx";
import { finaleTexts } from "./wording.ts";

/** The next game's buttons take the place of the last guess, which a teammate may be confirming. */
export const ENDING_MS = 1200;

/** The board as one side saw it at the deal. Covered cards would hide the best surprises. */
const underKey = (game: GameView, side: Team): GameView => ({
  ...game,
  cards: game.cards.map(({ word, translation }) => ({ word, translation })),
  keys: game.keys?.filter((_, at) => TEAMS[at] === side),
});

const NEXT_KEY = { both: "red", red: "blue", blue: "both" } as const;

/** Says which key the board shows, and goes on to the next. */
function KeySwitch({ game }: { game: GameView }): JSX.Element {
  const { show } = useContext(Aftermath);
  const [side, setSide] = useState<Team | "both">("both");
  useLayoutEffect(() => show(side === "both" ? null : underKey(game, side)), [side]);
  return (
    <Button
      kind={`solid ${side === "both" ? "agent" : side}`}
      onPress={() => setSide(NEXT_KEY[side])}
    >
      <span aria-live="polite">{finaleTexts().keys[side]}</span>
      <span aria-hidden="true">›</span>
    </Button>
  );
}

export interface FinaleProps {
  /** Where the game can be replayed. With none, the picture points to the site. */
  link?: string;
  /** Lesser buttons, beside Share. */
  tools?: ComponentChildren;
  /** The buttons that lead to the next game. */
  next: ComponentChildren;
  /** A line under the awards. */
  children?: ComponentChildren;
}

/** The `ending` of any `Play`, with or without a room. */
export function Finale({ link, tools, next, children }: FinaleProps): JSX.Element {
  const game = useTable().game as GameView;
  const { live } = useContext(Aftermath);
  const stage = useStage(game, live);
  return (
    <div class="finale">
      {stage}
      <Honours game={game} live={live} />
      {children}
      {/* The tap that skips the stage may have a twin. */}
      <Unasked arrangement={stage ? "staged" : ""}>
        <div class="row tools">
          {game.traits.twoKeys && <KeySwitch game={game} />}
          <ShareButton game={game} link={link} />
          {tools}
        </div>
        <div class="row next">{next}</div>
      </Unasked>
    </div>
  );
}
