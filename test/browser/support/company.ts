/** A table of players on sockets, any of whom a page can become. */

import { MODES } from "../../../worker/game/modes/index.ts";
import { CLUE, syncAll } from "../../server/rig/table.ts";
import { Client } from "../../support/client.ts";
import { createRoom } from "../../support/server.ts";
import { siteUrl } from "./browser.ts";
import { board } from "./controls.ts";

const NAMES = ["Ana", "Bruno", "Carla", "Dani"];

/** Deals a game that red starts, if anybody does. The first seat of the mode is the host. */
export async function dealt({ url = siteUrl(), words = null, ...settings } = {}) {
  const code = await createRoom(url, { language: "en", ...settings });
  const seats = {};
  for (const [index, seat] of MODES[settings.mode ?? "classic"].seats.entries()) {
    seats[seat] = await Client.join(url, code, { name: NAMES[index] });
    await seats[seat].must("sit", { seat });
  }
  const [host] = Object.values(seats);
  if (words) await host.must("words", { words, use: "custom" });
  await host.must("start");
  // Another room, not another deal, so that the game is always its room's first.
  if (host.view.game.starter === "blue") {
    await Promise.all(Object.values(seats).map((player) => player.close()));
    return dealt({ url, words, ...settings });
  }
  await syncAll(Object.values(seats));

  /** Opens the room with a seat's secret. Its socket stays, like a second tab. */
  async function show(page, seat, origin = url) {
    await page.addInitScript(
      (room) => {
        localStorage["santo-y-sena.1.rooms"] ??= JSON.stringify([room]);
      },
      { code, secret: seats[seat].secret },
    );
    await page.goto(`${origin}/${code}`);
    await board(page).waitFor();
    return page;
  }

  /** Plays from the latest step, whatever the pages have done meanwhile. */
  async function move(seat, type, fields = {}) {
    await seats[seat].sync();
    await seats[seat].must(type, fields);
  }

  return {
    code,
    seats,
    host,
    show,
    move,
    clue: (seat, number = 2) => move(seat, "clue", { word: CLUE, number }),
    game: async () => (await host.sync()).game,
    /** Where the host's key, or another seat's, has this identity. */
    cards: (identity, { key } = host.view) => [...key.keys()].filter((i) => key[i] === identity),
    wordAt: (index) => host.view.game.cards[index].word,
  };
}
