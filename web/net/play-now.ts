import type { Draft } from "../../worker/protocol/commands.ts";
import { secretFor } from "../device/rooms.ts";
import type { Problem } from "./api.ts";
import { Connection } from "./connection.ts";

const SETUP: Draft[] = [
  { type: "sit", seat: "red-operative" },
  { type: "add-computer", seat: "red-spymaster" },
  { type: "start", game: 0 },
];

/** Enters a new One team room, seats a computer spymaster and deals. */
export async function setUpSolo(code: string, name: string): Promise<Problem | null> {
  const connection = new Connection(code, { hello: () => ({ secret: secretFor(code), name }) });
  const problems = await Promise.all(SETUP.map((draft) => connection.send(draft)));
  connection.close();
  return problems.find(Boolean) ?? null;
}
