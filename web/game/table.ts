import { createContext } from "preact";
import { useContext } from "preact/hooks";
import type { Draft } from "../../worker/protocol/commands.ts";
import type { View } from "../../worker/protocol/view.ts";
import { showProblem } from "../locales/explain.tsx";
import type { Problem } from "../net/api.ts";

/** All that the game's screens need, whether the game runs in a room or in this page. */
export interface GameSource {
  view: View;
  /** Gives the refusal, or null once the command has been accepted. */
  send(draft: Draft): Promise<Problem | null>;
  /** The clock that the view's deadlines are set by. */
  now(): number;
}

type Unplaced<T> = T extends unknown ? Omit<T, "game" | "step"> : never;

/** A command before it is tied to the game and step on screen. */
export type Intent = Unplaced<Draft>;

export interface Table extends View, GameSource {
  isHost: boolean;
  /** Sends a command for the game and step on screen. A refusal is shown, and gives false. */
  act(draft: Intent): Promise<boolean>;
}

export const TableContext = createContext(null as unknown as Table);

export const useTable = (): Table => useContext(TableContext);

export function tableOf({ view, send, now }: GameSource): Table {
  return {
    ...view,
    view,
    send,
    now,
    isHost: view.you?.id === view.room.host,
    async act(draft) {
      const placed = { game: view.room.games, step: view.game?.step, ...draft } as Draft;
      const problem = await send(placed);
      if (problem) showProblem(problem);
      return !problem;
    },
  };
}
