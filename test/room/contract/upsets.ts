import { secretOf } from "../../support/memory-room.ts";
import { pick } from "../../support/seeded.ts";

const anySeat = ({ room, random }) => pick([null, ...room.seats], random);
const anyId = ({ room, random }) => pick(room.people, random).id;
const anyBrowser = ({ browsers, random }) => pick(browsers, random);

/** What happens around a game. `someone` is connected; `host` may not be. Any may be refused. */
export const UPSETS = {
  away: (_, someone) => someone.disconnect(),
  back: (table) => table.bringBack(anyBrowser(table)),
  arrive: (table) => table.arrive().send("sit", { seat: anySeat(table) }),
  sit: (table, someone) => someone.send("sit", { seat: anySeat(table) }),
  leave: (_, someone) => someone.send("leave"),
  chat: (_, someone) => someone.send("chat", { text: `keys ${[...someone.keysSeen].join("")}` }),
  assign: (table, _, host) => host?.send("assign", { person: anyId(table), seat: anySeat(table) }),
  remove: (table, _, host) => host?.send("remove", { person: anyId(table) }),
  handSeat: (table, _, host) => host?.send("hand-seat", { from: anyId(table), to: anyId(table) }),
  makeHost: (table, _, host) => host?.send("make-host", { person: anyId(table) }),
  computer: (table, _, host) =>
    table.computers && host?.send("add-computer", { seat: pick(table.room.seats, table.random) }),
  transfer(table, someone) {
    const token = secretOf(table.rowsWritten + 1e6);
    someone.must("transfer", { token });
    const device = anyBrowser(table);
    device.disconnect();
    device.connect({ transfer: token });
  },
  wait: (table) => table.wait(pick([5, 31, 61, 400], table.random) * 1000),
  hibernate: (table) => table.hibernate(),
  restart(table) {
    const { present } = table;
    table.restart();
    table.wait(5000);
    for (const client of [table.tv, ...present]) client.connect();
  },
};
