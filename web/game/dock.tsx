import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";
import { ROLES } from "../../worker/game/seats.ts";
import type { GameView } from "../../worker/protocol/view.ts";
import { t } from "../i18n/index.ts";
import { obstacle } from "../lobby/lobby.tsx";
import { useRoom } from "../net/room-context.ts";
import { Button, SECOND_TAP_MS } from "../parts/button.tsx";
import { opens } from "../sheets/open.ts";
import { ClueForm } from "./clue-form.tsx";
import type { Hand } from "./use-hand.ts";

/** The rematch takes the place of the last guess, which a teammate may be confirming too. */
const ENDING_MS = 1200;

function Confirm({ game, hand }: { game: GameView; hand: Hand }): JSX.Element {
  const { you, act } = useRoom();
  const { card } = hand;
  const type = hand.task === "cover" ? "cover" : "guess";
  const confirm = async (): Promise<void> => {
    if (card === null) return;
    hand.set({ sent: card, card: null });
    await act({ type, card });
    hand.set({ sent: undefined });
  };
  return (
    <>
      {type === "cover" && game.penalty && (
        <Button onPress={() => hand.set({ skipPenalty: true })}>{t.skip}</Button>
      )}
      {hand.either && <Button onPress={() => hand.set({ heard: false })}>{t.send}</Button>}
      {you?.can.includes("stop") && (
        <Button key="stop" wait={SECOND_TAP_MS} onPress={() => act({ type: "stop" })}>
          {t.stop}
        </Button>
      )}
      <Button key="confirm" kind="main" off={card === null} onPress={confirm}>
        {card === null ? t.pickCard : `${t[type]} ${game.cards[card]?.word}`}
      </Button>
    </>
  );
}

function Ending(): JSX.Element {
  const here = useRoom();
  const { room, isHost, act } = here;
  const [rotate, setRotate] = useState(false);
  const waiting = obstacle(here);
  return (
    <>
      <div class="row tools">
        {here.game?.done && <small>{t.bothKeys}</small>}
        {room.seats.some((seat) => ROLES[seat].single) && !waiting && (
          <label class="check">
            <input type="checkbox" checked={rotate} onChange={() => setRotate(!rotate)} />
            {t.rotate}
          </label>
        )}
        {isHost && (
          <Button kind="tool" icon="people" onPress={() => act({ type: "lobby" })}>
            {t.lobby}
          </Button>
        )}
      </div>
      <div class="row">
        <Button onPress={opens("review")}>{t.review}</Button>
        <Button
          kind="main"
          wait={ENDING_MS}
          off={!!waiting}
          onPress={() => act({ type: "start", rotate })}
        >
          {waiting ?? t.rematch}
        </Button>
      </div>
    </>
  );
}

/** The bar under the board: the one thing to do now, and the tools beside it. */
export function Dock({
  game,
  hand,
  children,
}: {
  game: GameView;
  hand: Hand;
  children: ComponentChildren;
}): JSX.Element {
  const { you, act } = useRoom();
  if (game.outcome) return <Ending />;
  if (hand.task === "clue") {
    return (
      <ClueForm game={game} hand={hand}>
        {children}
      </ClueForm>
    );
  }
  const settle = you?.can.find((type) => type === "concede" || type === "withdraw");
  return (
    <>
      <div class="row tools">{children}</div>
      <div class="row">
        {hand.task ? (
          <Confirm game={game} hand={hand} />
        ) : settle ? (
          <Button
            key={settle}
            kind="main"
            wait={SECOND_TAP_MS}
            onPress={() => act({ type: settle })}
          >
            {t[settle]}
          </Button>
        ) : you?.seat ? (
          <p class={`role ${ROLES[you.seat].team ?? "agent"}`}>{t.youAre(t.seats[you.seat])}</p>
        ) : (
          <Button kind="main" onPress={opens("table")}>
            {t.takeSeat}
          </Button>
        )}
      </div>
    </>
  );
}
