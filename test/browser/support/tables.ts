/** Tables of socket players, for tests that are about one screen and not about the others. */

import { afterEach } from "vitest";
import { Client } from "../../support/client.ts";
import { createRoom } from "../../support/server.ts";
import { siteUrl } from "./browser.ts";
import { inRoom } from "./controls.ts";

const NAMES = ["Ana", "Bruno", "Carla", "Dani"];

class Table {
  clients = [];

  constructor(code) {
    this.code = code;
  }

  get host() {
    return this.clients[0];
  }

  async join(name, seat) {
    const client = await Client.join(siteUrl(), this.code, { name });
    this.clients.push(client);
    if (seat) await client.must("sit", { seat });
    return Object.assign(client, { name });
  }

  /** Sends a command, and waits until every player has seen what came of it. */
  async act(client, type, fields) {
    await client.sync();
    await client.must(type, fields);
    const present = this.clients.filter(({ socket }) => socket.readyState === socket.OPEN);
    // Somebody whom the command removes has seen all they will once the room closes their socket.
    const seen = (each) => each.sync().catch((error) => each.closed ?? Promise.reject(error));
    await Promise.all(present.map(seen));
  }

  seated(seat) {
    return this.clients.find(({ view }) => view.you.seat === seat);
  }

  /** Deals a game, and names the players by whether their team starts. */
  async start() {
    await this.act(this.host, "start");
    const team = this.host.view.game.team ?? "red";
    const other = team === "red" ? "blue" : "red";
    return Object.assign(this, {
      team,
      other,
      spymaster: this.seated(`${team}-spymaster`),
      operative: this.seated(`${team}-operative`) ?? this.seated("shared-operative"),
      rival: this.seated(`${other}-spymaster`),
      rivalOperative: this.seated(`${other}-operative`),
    });
  }

  /** The uncovered cards with an identity, on this player's key. */
  cards(identity, { view } = this.spymaster) {
    return view.key.flatMap((each, card) =>
      each === identity && !view.game.cards[card].identity ? card : [],
    );
  }

  word(card) {
    return this.host.view.game.cards[card].word;
  }

  clue(fields, giver = this.spymaster) {
    return this.act(giver, "clue", { word: "zigurat", number: 2, ...fields });
  }

  guess(card, guesser = this.operative) {
    return this.act(guesser, "guess", { card });
  }

  /** Opens the room in a page, as one more tab of a socket player. */
  async show(page, { secret, name }) {
    if (!page.url().startsWith(siteUrl())) await page.goto("/icon.svg");
    await page.evaluate(
      (kept) => {
        for (const [key, value] of Object.entries(kept))
          localStorage.setItem(`santo-y-sena.1.${key}`, JSON.stringify(value));
      },
      { name, rooms: [{ code: this.code, secret }] },
    );
    await page.goto(`/${this.code}`);
    await inRoom(page);
    return page;
  }
}

/** Call once in a test file. It returns a function that makes a room with every seat taken. */
export function useTables() {
  const tables = [];
  afterEach(() =>
    Promise.all(tables.splice(0).flatMap(({ clients }) => clients.map((each) => each.close()))),
  );
  async function at(code, names = NAMES) {
    const table = new Table(code);
    tables.push(table);
    const [first, ...rest] = (await table.join(names[0])).view.room.seats;
    await table.host.must("sit", { seat: first });
    for (const [index, seat] of rest.entries()) await table.join(names[index + 1], seat);
    return table;
  }
  const newTable = async (settings = {}, names = NAMES) =>
    at(await createRoom(siteUrl(), { language: "en", ...settings }), names);
  // `at` fills the seats of a room that exists already.
  return Object.assign(newTable, { at });
}
