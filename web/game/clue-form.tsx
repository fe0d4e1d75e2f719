import type { ComponentChildren, JSX } from "preact";
import type { ClueNumber } from "../../worker/game/types.ts";
import { tidy } from "../../worker/protocol/text.ts";
import type { GameView } from "../../worker/protocol/view.ts";
import { explainVerdict } from "../i18n/explain.ts";
import { t } from "../i18n/index.ts";
import { useRoom } from "../net/room-context.ts";
import { Button, SECOND_TAP_MS } from "../parts/button.tsx";
import { clueHint, numberText } from "./narrate.ts";
import type { Hand } from "./use-hand.ts";

const PLAIN = [1, 2, 3, 4, 5, 6, 7, 8, 9];

interface Props {
  game: GameView;
  hand: Hand;
  /** Tools that share the button's row. */
  children: ComponentChildren;
}

export function ClueForm({ game, hand, children }: Props): JSX.Element {
  const { room, you, act } = useRoom();
  const { verdict, marks } = hand;
  const word = tidy(hand.word);
  const numbers: ClueNumber[] = room.settings.rules.expert
    ? [0, ...PLAIN, "unlimited"]
    : [...PLAIN];
  if (you?.spoken) numbers.splice(numbers.indexOf(1), 0, null);
  const number = hand.number !== undefined ? hand.number : you?.spoken ? null : 1;
  const stepper = (by: number, label: string): JSX.Element => {
    const next = numbers[numbers.indexOf(number) + by];
    return (
      <Button
        icon={by > 0 ? "plus" : "minus"}
        label={label}
        off={next === undefined}
        onPress={() => hand.set({ number: next })}
      />
    );
  };

  const asked = you?.consult?.word === word ? you.consult : null;
  const suspect = verdict?.verdict === "suspect";
  const consults = suspect && you?.can.includes("consult");
  // The rival allows the clue as it was asked, so a new number has to be asked again.
  const waiting = !!consults && asked?.number === number;
  const blank = !word && !you?.spoken;
  const off = blank || verdict?.verdict === "refused" || !!asked?.denied || waiting || hand.pending;
  const submit = async (event: Event): Promise<void> => {
    event.preventDefault();
    if (off) return;
    hand.set({ pending: true });
    const clue = { word, number, marks };
    await act(consults ? { type: "consult", ...clue } : { type: "clue", ...clue, honour: suspect });
    hand.set({ pending: false });
  };
  const warning = asked?.denied
    ? t.denied
    : waiting
      ? t.asking
      : verdict && explainVerdict(verdict);
  return (
    <form class="clue-form" onSubmit={submit}>
      <p id="verdict" class="verdict" role="status" data-verdict={verdict?.verdict}>
        {warning || (you?.spoken && number !== null ? t.sendToCount : clueHint(game))}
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
          value={hand.word}
          onInput={(event) => hand.set({ word: event.currentTarget.value })}
        />
        {stepper(-1, t.fewer)}
        <output aria-label={t.number}>{numberText(number) || "–"}</output>
        {stepper(1, t.more)}
      </div>
      <div class="row">
        {children}
        {hand.either && <Button onPress={() => hand.set({ heard: true })}>{t.guessFirst}</Button>}
        <Button kind="main" off={off} wait={you?.spoken ? SECOND_TAP_MS : 0}>
          {blank ? t.verdicts.empty : consults ? t.askRival : suspect ? t.onHonour : t.send}
        </Button>
      </div>
    </form>
  );
}
