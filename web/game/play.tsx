import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import type { GameView } from "../../worker/protocol/view.ts";
import { useWide } from "../device/viewport.ts";
import { useWakeLock } from "../device/wake-lock.ts";
import { t } from "../i18n/index.ts";
import { useRoom } from "../net/room-context.ts";
import { Brand } from "../parts/brand.tsx";
import { Button } from "../parts/button.tsx";
import { Chat } from "../parts/chat.tsx";
import { Seats } from "../parts/seats.tsx";
import { closeSheet, openSheet, opens } from "../sheets/open.ts";
import { Signal, useSignal } from "../signal.ts";
import { Asks } from "./asks.tsx";
import { Board } from "./board.tsx";
import type { CardProps } from "./card.tsx";
import { Dock } from "./dock.tsx";
import { Log } from "./log.tsx";
import { Prompt, tintOf } from "./prompt.tsx";
import { Tally } from "./tally.tsx";
import { Ticker } from "./ticker.tsx";
import { Tools } from "./tools.tsx";
import { useCues } from "./use-cues.ts";
import { useHand } from "./use-hand.ts";

/** It outlasts the game: anybody can call a rematch while onlookers are still there. */
const keyHidden = new Signal(false);

/** On a narrow screen, the teams and the chat are a tap away. */
function SheetButtons(): JSX.Element {
  const latest = useRoom().chat.at(-1);
  const read = useRef(latest);
  if (useSignal(openSheet) === "chat") read.current = latest;
  const unread = JSON.stringify(read.current) !== JSON.stringify(latest);
  return (
    <>
      <Button kind="bare" icon="people" label={t.table} onPress={opens("table")} />
      <Button
        kind={unread ? "bare unread" : "bare"}
        icon="chat"
        label={unread ? `${t.chat}, ${t.unread}` : t.chat}
        onPress={opens("chat")}
      />
    </>
  );
}

export function Play({ game }: { game: GameView }): JSX.Element {
  const { code, room, key, you, pointers } = useRoom();
  const hidden = useSignal(keyHidden);
  const hand = useHand(game);
  const wide = useWide();
  useCues(game);
  useWakeLock(!game.outcome);
  // Whoever has just been seated wants to see the board.
  useEffect(() => {
    if (openSheet.value === "table") closeSheet();
  }, [you?.seat]);

  const asked = you?.can.includes("answer-consult") ? you.consult : null;
  const flagged = (hand.verdict ?? asked?.judgement)?.card;
  const stateOf = (card: number): CardProps["state"] => {
    if (hand.pending && hand.card === card) return "pending";
    if (game.cards[card]?.word === flagged) return "flagged";
    return !hidden && you?.marks?.includes(card) ? "meant" : undefined;
  };
  // The cards that can be marked would give a hidden key away.
  const veiled = hidden && hand.task !== "guess";
  return (
    <div class={`play ${tintOf(game)}`} data-task={hand.task}>
      <header class="bar">
        {wide && <Brand />}
        <Tally game={game} />
        {wide ? (
          <Button kind="bare code" onPress={opens("invite")}>{`${t.room} ${code}`}</Button>
        ) : (
          <SheetButtons />
        )}
        <Button kind="bare" icon="menu" label={t.menu} onPress={opens("menu")} />
      </header>
      <main>
        <Prompt game={game} />
        <Asks game={game} />
        <Board
          game={game}
          keys={game.keys ?? (key && !hidden ? [key] : [])}
          pointers={pointers}
          people={room.people}
          choices={veiled ? [] : hand.choices}
          picked={hand.picked}
          stateOf={stateOf}
          onPress={hand.press}
        />
        <div class="dock">
          <Ticker game={game} withChat={!wide} />
          <Dock game={game} hand={hand}>
            <Tools hidden={hidden} busy={hand.task !== null} onHide={(on) => keyHidden.set(on)} />
          </Dock>
        </div>
      </main>
      {wide && (
        <aside>
          <section class="teams" aria-label={t.players} tabIndex={-1}>
            <h2>{t.players}</h2>
            <Seats />
          </section>
          <section>
            <h2>{t.log}</h2>
            <Log game={game} />
          </section>
          <section>
            <h2>{t.chat}</h2>
            <Chat />
          </section>
        </aside>
      )}
    </div>
  );
}
