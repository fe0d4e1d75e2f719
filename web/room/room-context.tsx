import { type ComponentChildren, createContext, type JSX } from "preact";
import { useContext } from "preact/hooks";
import type { ChatLine } from "../../worker/protocol/messages.ts";
import type { View } from "../../worker/protocol/view.ts";
import { type Table, TableContext, tableOf } from "../game/table.ts";
import { t } from "../locales/index.ts";
import type { Connection } from "../net/connection.ts";

/** A table, and the room around it. */
export interface Here extends Table {
  code: string;
  chat: ChatLine[];
  connection: Connection;
}

const RoomContext = createContext(null as unknown as Here);

export const useRoom = (): Here => useContext(RoomContext);

interface Props {
  code: string;
  connection: Connection;
  view: View;
  children: ComponentChildren;
}

export function RoomProvider({ code, connection, view, children }: Props): JSX.Element {
  const table = tableOf({
    view,
    send: (draft) => connection.send(draft),
    now: () => connection.now(),
  });
  const { chat } = connection.state.value;
  return (
    <RoomContext.Provider value={{ ...table, code, connection, chat }}>
      <TableContext.Provider value={table}>{children}</TableContext.Provider>
    </RoomContext.Provider>
  );
}

/** What keeps the next game from starting, if anything. */
export function obstacle({ room, you, isHost }: Here): string | null {
  if (you?.can.includes("start")) return null;
  if (room.vacant.length) return t.missing(room.vacant.map((seat) => t.seats[seat]));
  if (isHost) return t.refusals["few-words"];
  return t.waitHost(room.people.find((person) => person.id === room.host)?.name ?? "");
}
