import type { ComponentChildren, JSX } from "preact";
import type { GameView } from "../../worker/protocol/view.ts";
import { explainVerdict } from "../i18n/explain.ts";
import { t } from "../i18n/index.ts";
import { useRoom } from "../net/room-context.ts";
import { Button } from "../parts/button.tsx";
import { TakeOver } from "../parts/take-over.tsx";
import { opens } from "../sheets/open.ts";

function Ask({ text, children }: { text: string; children?: ComponentChildren }): JSX.Element {
  return (
    <p class="ask">
      <span role="alert">{text}</span>
      {children}
    </p>
  );
}

function choice(no: string, yes: string, answer: (yes: boolean) => unknown): JSX.Element {
  return (
    <>
      <Button onPress={() => answer(false)}>{no}</Button>
      <Button onPress={() => answer(true)}>{yes}</Button>
    </>
  );
}

/** Questions that come up beside the turn. */
export function Asks({ game }: { game: GameView }): JSX.Element {
  const { room, you, isHost, act } = useRoom();
  const { can = [], consult } = you ?? {};
  const { undo } = game;
  const asker = room.people.find(({ id }) => id === undo?.by)?.name ?? "";
  const [vacant] = game.outcome ? [] : room.vacant;
  return (
    <div class="asks">
      {consult && can.includes("answer-consult") && (
        <Ask text={`${t.consult(consult.word)} ${explainVerdict(consult.judgement)}`}>
          {choice(t.deny, t.allow, (allow) =>
            act({ type: "answer-consult", word: consult.word, allow }),
          )}
        </Ask>
      )}
      {undo && !undo.declined && (
        <Ask text={t.undoAsked(asker, game.cards[undo.card]?.word ?? "")}>
          {can.includes("answer-undo") &&
            choice(t.deny, t.allow, (allow) => act({ type: "answer-undo", allow }))}
        </Ask>
      )}
      {can.includes("rule") && (
        <Ask text={t.ruling}>
          {choice(t.stands, t.falls, (upheld) => act({ type: "rule", upheld }))}
        </Ask>
      )}
      {vacant && (
        <Ask text={t.vacant(t.seats[vacant])}>
          {you && <Button onPress={opens(isHost ? "people" : "table")}>{t.players}</Button>}
        </Ask>
      )}
      {you && <TakeOver />}
    </div>
  );
}
