/** The memory that rooms and computers hold, weighed in Node, where a collection can be forced. */
import { setFlagsFromString } from "node:v8";
import { runInNewContext } from "node:vm";
import { seeded } from "../../cli/bots/seeded.ts";
import { Table } from "../../cli/bots/table.ts";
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

function weigh() {
  setFlagsFromString("--expose-gc");
  const collect = runInNewContext("gc");
  // Buffers are freed a collection later than the objects that held them.
  collect();
  collect();
  return process.memoryUsage();
}

/** What is freed when rooms that have each played one game lose their memory. */
export function heapKb(size) {
  const rooms = Array.from({ length: Math.ceil(PEOPLE / size) }, () => playedRoom(size));
  const awake = weigh().heapUsed;
  for (const room of rooms) room.server = null;
  return Math.round((awake - weigh().heapUsed) / rooms.length / 1024);
}

/** What stays after a game between computers in each language: both webs, and the last board. */
export function computersMb() {
  const held = ({ heapUsed, arrayBuffers }) => heapUsed + arrayBuffers;
  const before = held(weigh());
  for (const language of ["es", "en"]) new Table({ language }, seeded("memory")).playOut();
  return Math.round((held(weigh()) - before) / 1e5) / 10;
}
