import { createContext } from "preact";
import { useContext } from "preact/hooks";
import type { Draft } from "../../worker/protocol/commands.ts";
import type { ChatLine } from "../../worker/protocol/messages.ts";
import type { View } from "../../worker/protocol/view.ts";
import { explain } from "../i18n/explain.ts";
import { toast } from "../parts/toast.tsx";
import type { Connection } from "./connection.ts";

type Unplaced<T> = T extends unknown ? Omit<T, "game" | "step"> : never;

export interface Here extends View {
  code: string;
  chat: ChatLine[];
  connection: Connection;
  isHost: boolean;
  /** Sends a command for the game and step on screen. A refusal is shown, and gives false. */
  act(draft: Unplaced<Draft>): Promise<boolean>;
}

export const RoomContext = createContext(null as unknown as Here);

export const useRoom = (): Here => useContext(RoomContext);

export function hereOf(code: string, connection: Connection, view: View): Here {
  return {
    ...view,
    code,
    connection,
    chat: connection.state.value.chat,
    isHost: view.you?.id === view.room.host,
    async act(draft) {
      const placed = { game: view.room.games, step: view.game?.step, ...draft } as Draft;
      const problem = await connection.send(placed);
      if (problem) toast(explain(problem));
      return !problem;
    },
  };
}
