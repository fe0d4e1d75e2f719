import { type ComponentChildren, createContext, type JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import type { ChatLine } from "../../worker/protocol/messages.ts";
import type { GameView } from "../../worker/protocol/view.ts";
import { useWide } from "../device/viewport.ts";
import { useWakeLock } from "../device/wake-lock.ts";
import { t } from "../locales/index.ts";
import { Signal, useSignal } from "../signal.ts";
import { Unasked } from "../ui/button.tsx";
import { ActionBar } from "./action-bar.tsx";
import { Asks } from "./asks.tsx";
import { Board } from "./board.tsx";
import { Brand } from "./brand.tsx";
import type { CardProps } from "./card.tsx";
import { Log } from "./log.tsx";
import { usePendingMove } from "./pending-move.ts";
import { Prompt, tintOf } from "./prompt.tsx";
import { type GameSource, TableContext, tableOf, useTable } from "./table.ts";
import { Tally } from "./tally.tsx";
import { Ticker } from "./ticker.tsx";
import { Tools } from "./tools.tsx";
import { useCues } from "./use-cues.ts";

/** It outlasts the game: anybody can call a rematch while onlookers are still there. */
const keyHidden = new Signal(false);

/** For the ending: whether the game ended on this screen, and a way to lay out another board. */
export const Aftermath = createContext(
  null as unknown as { live: boolean; show(board: GameView | null): void },
);

/** What surrounds a game. A room fills these in; a game in the page brings its own, or none. */
export interface Surroundings {
  /** For the tab's title. */
  title?: string;
  /** The end of the top bar. */
  buttons?: ComponentChildren;
  /** Beside the prompt: a way to go on without whoever it waits for. */
  asks?: ComponentChildren;
  /** After the game's own lesser moves. */
  tools?: ComponentChildren;
  /** On a device that is passed round: its own clue form and hint, and none of the game's tools. */
  passed?: { clueForm: ComponentChildren; clueHint: string };
  /** The action bar of somebody with no seat. */
  seatless?: ComponentChildren;
  /** The action bar once the game is over. */
  ending?: ComponentChildren;
  /** Above and below the log, on a wide screen. */
  teams?: ComponentChildren;
  chat?: ComponentChildren;
  lastLine?: ChatLine;
}

/** The game in a view, as its viewer plays it. */
export function Play({ view, send, now, ...around }: GameSource & Surroundings): JSX.Element {
  return (
    <TableContext.Provider value={tableOf({ view, send, now })}>
      {view.game && <Game key={view.game.number} game={view.game} around={around} />}
    </TableContext.Provider>
  );
}

function Game({ game, around }: { game: GameView; around: Surroundings }): JSX.Element {
  const { room, key, you, pointers } = useTable();
  const hidden = useSignal(keyHidden) && !around.passed;
  const move = usePendingMove(game);
  const wide = useWide();
  const live = useRef(!game.outcome).current;
  const [shown, show] = useState<GameView | null>(null);
  useCues(game, around.title);
  useWakeLock(!game.outcome);

  const asked = you?.can.includes("answer-consult") ? you.consult : null;
  const flagged = (move.verdict ?? asked?.judgement)?.card;
  const stateOf = (card: number): CardProps["state"] => {
    if (move.pending && move.card === card) return "pending";
    if (game.cards[card]?.word === flagged) return "flagged";
    return !hidden && you?.marks?.includes(card) ? "meant" : undefined;
  };
  // The cards that can be marked would give a hidden key away.
  const veiled = hidden && move.task !== "guess";
  return (
    <div class={`play ${tintOf(game)}`} data-task={move.task}>
      <header class="bar">
        {wide && <Brand />}
        <Tally game={game} />
        {around.buttons}
      </header>
      <main>
        <div class="head">
          <Prompt game={game}>{around.asks}</Prompt>
          <Asks game={game} />
        </div>
        <Board
          game={shown ?? game}
          keys={(shown ?? game).keys ?? (key && !hidden ? [key] : [])}
          pointers={pointers}
          people={room.people}
          choices={veiled ? [] : move.choices}
          picked={veiled ? [] : move.picked}
          stateOf={stateOf}
          onPress={move.press}
        />
        <div class="action-bar">
          <Ticker
            game={game}
            task={move.task}
            keyHidden={hidden}
            clueHint={around.passed?.clueHint}
            line={wide ? undefined : around.lastLine}
          />
          {game.outcome ? (
            <Aftermath.Provider value={{ live, show }}>{around.ending}</Aftermath.Provider>
          ) : (
            <Unasked>
              <ActionBar
                game={game}
                move={move}
                seatless={around.seatless}
                clueForm={around.passed?.clueForm}
                showKey={hidden ? () => keyHidden.set(false) : undefined}
              >
                {!around.passed && (
                  <Tools
                    hidden={hidden}
                    busy={move.task !== null}
                    onHide={(on) => keyHidden.set(on)}
                  />
                )}
                {around.tools}
              </ActionBar>
            </Unasked>
          )}
        </div>
      </main>
      {wide && (
        <aside>
          {around.teams}
          <section>
            <h2>{t.log}</h2>
            <Log game={game} />
          </section>
          {around.chat}
        </aside>
      )}
    </div>
  );
}
