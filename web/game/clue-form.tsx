import type { ComponentChildren, JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import type { ClueNumber } from "../../worker/game/types.ts";
import { LIMITS } from "../../worker/protocol/limits.ts";
import { lengthOf, tidy } from "../../worker/protocol/text.ts";
import type { GameView } from "../../worker/protocol/view.ts";
import { explainVerdict } from "../locales/explain.tsx";
import { t } from "../locales/index.ts";
import { Button } from "../ui/button.tsx";
import { numberText } from "./narrate.ts";
import type { PendingMove } from "./pending-move.ts";
import { useTable } from "./table.ts";

const PLAIN = [1, 2, 3, 4, 5, 6, 7, 8, 9];

/** Gives the open question, and withdraws it once the clue that was asked about is edited. */
function useQuestion(game: GameView, draft: string, sending: boolean): string {
  const { you, send } = useTable();
  const asked = you?.can.includes("withdraw-consult") && you.consult;
  const open = asked ? `${asked.word} ${numberText(asked.number)}` : "";
  // Another tab's question is not this one's to withdraw.
  const ours = useRef("");
  if (open === draft) ours.current = draft;
  useEffect(() => {
    if (sending) ours.current = draft;
  }, [sending]);
  const edited = open !== "" && open === ours.current && open !== draft;
  useEffect(() => {
    if (edited) send({ type: "withdraw-consult", game: game.number, step: game.step });
  }, [edited]);
  return open;
}

interface Props {
  game: GameView;
  move: PendingMove;
  /** Tools that share the button's row. */
  children: ComponentChildren;
}

export function ClueForm({ game, move, children }: Props): JSX.Element {
  const { room, you, act } = useTable();
  const { verdict, marks } = move;
  const word = tidy(move.word);
  const numbers: ClueNumber[] = room.settings.rules.expert
    ? [0, ...PLAIN, "unlimited"]
    : [...PLAIN];
  if (you?.spoken) numbers.splice(numbers.indexOf(1), 0, null);
  const number = move.number !== undefined ? move.number : you?.spoken ? null : 1;
  const stepper = (by: number, label: string): JSX.Element => {
    const next = numbers[numbers.indexOf(number) + by];
    return (
      <Button
        icon={by > 0 ? "plus" : "minus"}
        label={label}
        wait={0}
        off={next === undefined}
        onPress={() => move.set({ number: next })}
      />
    );
  };

  const draft = `${word} ${numberText(number)}`;
  const question = useQuestion(game, draft, move.pending);
  const denied = you?.consult?.word === word && you.consult.denied;
  const suspect = verdict?.verdict === "suspect";
  const consults = suspect && you?.can.includes("consult");
  const waiting = !!consults && question === draft;
  const blank = !word && !you?.spoken;
  const long = lengthOf(word) > LIMITS.clue;
  const refused = long || denied || verdict?.verdict === "refused";
  const off = blank || refused || waiting || move.pending;
  const submit = async (event: Event): Promise<void> => {
    event.preventDefault();
    if (off) return;
    move.set({ pending: true });
    const clue = { word, number, marks };
    await act(consults ? { type: "consult", ...clue } : { type: "clue", ...clue, honour: suspect });
    move.set({ pending: false });
  };
  const warning = [
    long && t.clueTooLong(LIMITS.clue),
    denied && t.denied,
    question && you?.can.includes("consult") && t.asking(question),
    verdict && explainVerdict(verdict, game.language),
    you?.spoken && number !== null && t.sendToCount,
  ].find(Boolean);
  return (
    <form class="clue-form" onSubmit={submit}>
      <p
        id="verdict"
        class="verdict"
        role="status"
        data-verdict={refused ? "refused" : verdict?.verdict}
      >
        {warning && <span>{warning}</span>}
      </p>
      <div class="row">
        <input
          aria-label={t.clue}
          aria-describedby="verdict"
          placeholder={you?.spoken ? t.clueOptional : t.clue}
          lang={game.language}
          autocomplete="off"
          autocapitalize="none"
          enterkeyhint="send"
          value={move.word}
          // The Enter that ends a composition, as of kana, must not give the clue.
          // Safari has ended the composition by then, and marks that key only by its code.
          onKeyDown={(event) =>
            event.key === "Enter" &&
            (event.isComposing || event.keyCode === 229) &&
            event.preventDefault()
          }
          onInput={(event) => move.set({ word: event.currentTarget.value })}
        />
        {stepper(-1, t.fewer)}
        <output aria-label={t.number}>{numberText(number) || "–"}</output>
        {stepper(1, t.more)}
      </div>
      <div class="row">
        {children}
        {move.either && <Button onPress={() => move.set({ heard: true })}>{t.guessFirst}</Button>}
        <Button kind="main" off={off} wait={you?.spoken ? undefined : 0}>
          {blank ? t.typeClue : consults ? t.askRival : suspect ? t.onHonour : t.send}
        </Button>
      </div>
    </form>
  );
}
