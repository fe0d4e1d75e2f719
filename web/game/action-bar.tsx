import type { ComponentChildren, JSX } from "preact";
import { ROLES } from "../../worker/game/seats.ts";
import type { GameView } from "../../worker/protocol/view.ts";
import { t } from "../locales/index.ts";
import { Button } from "../ui/button.tsx";
import { cardName } from "./card-name.ts";
import { ClueForm } from "./clue-form.tsx";
import { CommandButton } from "./command-button.tsx";
import type { PendingMove } from "./pending-move.ts";
import { useTable } from "./table.ts";

interface Props {
  game: GameView;
  move: PendingMove;
  /** Set while the key is hidden. */
  showKey?(): void;
}

/** The main button comes first, so that Tab from the board always lands on it. */
function Confirm({ game, move, showKey }: Props): JSX.Element {
  const { you, act } = useTable();
  const { card } = move;
  const type = move.task === "cover" ? "cover" : "guess";
  const confirm = async (): Promise<void> => {
    if (card === null) return;
    move.set({ sent: card, card: null });
    await act({ type, card });
    move.set({ sent: undefined });
  };
  const other = you?.can.find((each) => each === "stop" || each === "skip");
  return (
    <>
      {type === "cover" && showKey ? (
        <Button key="show" kind="main" onPress={showKey}>
          {t.showKey}
        </Button>
      ) : (
        <Button key="confirm" kind="main" wait={0} off={card === null} onPress={confirm}>
          {card === null ? t.pickCard : `${t[type]} ${cardName(game, card)}`}
        </Button>
      )}
      {other && (
        <CommandButton key={other} command={{ type: other }}>
          {t[other]}
        </CommandButton>
      )}
      {move.either && <Button onPress={() => move.set({ heard: false })}>{t.send}</Button>}
    </>
  );
}

/** The bar under the board: the one thing to do now, and the tools beside it. */
export function ActionBar({
  seatless,
  clueForm,
  children,
  ...props
}: Props & Record<"seatless" | "clueForm" | "children", ComponentChildren>): JSX.Element {
  const { you } = useTable();
  const { game, move } = props;
  if (move.task === "clue" && !clueForm) {
    return (
      <ClueForm game={game} move={move}>
        {children}
      </ClueForm>
    );
  }
  const settle = you?.can.find((type) => type === "concede" || type === "withdraw");
  return (
    <>
      <div class="row moves">
        {move.task === "clue" ? (
          clueForm
        ) : move.task ? (
          <Confirm {...props} />
        ) : settle ? (
          <CommandButton key={settle} kind="main" command={{ type: settle }}>
            {t[settle]}
          </CommandButton>
        ) : you?.seat ? (
          <p class={`role ${ROLES[you.seat].team ?? "agent"}`}>{t.youAre(t.seats[you.seat])}</p>
        ) : (
          seatless
        )}
      </div>
      <div class="row tools">{children}</div>
    </>
  );
}
