import type { Draft } from "../../worker/protocol/commands.ts";
import type { NewRoom } from "../../worker/protocol/settings-schema.ts";
import { secretFor } from "../device/rooms.ts";
import { showProblem } from "../locales/explain.tsx";
import { preloadRoom } from "../room/room-screen.tsx";
import { go } from "../route.ts";
import { api } from "./api.ts";
import { Connection, handedOver } from "./connection.ts";

/** Who enters a new room, and the commands that set it up before it is shown. */
interface Founder {
  name: string;
  drafts: Draft[];
}

/** Makes a room and goes to it. Gives false, having said why, if that failed. */
export async function openRoom(settings: NewRoom, founder?: Founder): Promise<boolean> {
  preloadRoom(founder?.drafts.some(({ type }) => type === "start") ? "board" : "lobby");
  const { value, problem } = await api<{ code: string }>("", settings);
  const trouble = problem ?? (founder && (await setUp(value.code, founder)));
  if (trouble) showProblem(trouble);
  else go(`/${value?.code}`);
  return !trouble;
}

async function setUp(code: string, { name, drafts }: Founder): ReturnType<Connection["send"]> {
  const connection = new Connection(code, {
    hello: () => ({ secret: secretFor(code), name }),
    welcomed: () => secretFor(code, Date.now()),
    warned: (problem) => showProblem(problem),
  });
  const problem = (await Promise.all(drafts.map((draft) => connection.send(draft)))).find(Boolean);
  if (problem) connection.close();
  else handedOver.set(code, connection);
  return problem ?? null;
}
