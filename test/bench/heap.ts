/** The heap that an awake room holds. It is weighed in Node, where a collection can be forced. */
import { setFlagsFromString } from "node:v8";
import { runInNewContext } from "node:vm";
import { MemoryRoom } from "../support/memory-room.ts";
import { nameAt, script, seatAt } from "./script.ts";

const PEOPLE = 256;

function playedRoom(size) {
  const room = new MemoryRoom();
  const clients = Array.from({ length: size }, (_, at) => room.join(nameAt(at)));
  for (const [at, client] of clients.entries()) client.must("sit", { seat: seatAt(at) });
  for (const { by, type, ...fields } of script(clients[0])) clients[by].must(type, fields);
  // A frame shares its text with the room, which would then outlive it.
  for (const client of clients) client.frames = [];
  return room;
}

/** What is freed when rooms that have each played one game lose their memory. */
export function heapKb(size) {
  setFlagsFromString("--expose-gc");
  const collect = runInNewContext("gc");
  const weigh = () => {
    collect();
    return process.memoryUsage().heapUsed;
  };
  const rooms = Array.from({ length: Math.ceil(PEOPLE / size) }, () => playedRoom(size));
  const awake = weigh();
  for (const room of rooms) room.hub = null;
  return Math.round((awake - weigh()) / rooms.length / 1024);
}
