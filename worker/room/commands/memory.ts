/** What a room keeps from one night to the next: its name, its season, and who wants the key. */
import { LIMITS } from "../../protocol/limits.ts";
import { lengthOf, tidy } from "../../protocol/text.ts";
import { type Handlers, hostOnly, straightFace } from "../handler.ts";
import { NO_SCORE } from "../life.ts";
import { updatePerson } from "../people.ts";
import { ledgerOf } from "../standings.ts";
import { hostBetweenGames } from "./games.ts";

export const memoryHandlers: Handlers<"name-room" | "new-season" | "opt-out"> = {
  "name-room": {
    // Guessers read the room's name, so a host with a key could signal with it.
    guard: (actor) => hostOnly(actor) ?? straightFace(actor),
    run({ room }, command) {
      const name = tidy(command.name);
      if (lengthOf(name) > LIMITS.roomName) return { code: "room-name-too-long" };
      return { room: { ...room, name: name || undefined } };
    },
  },

  "new-season": {
    guard: hostBetweenGames,
    run({ room, shelf }) {
      const old = ledgerOf(room, shelf);
      const ledger = { ...old, season: old.season + (old.all ? 1 : 0), night: null, all: null };
      const series = room.series && { red: 0, blue: 0 };
      return { room: { ...room, merged: [], score: NO_SCORE, series }, ledger };
    },
  },

  "opt-out": {
    guard: straightFace,
    run: ({ room, me }, { out }) => ({
      room: updatePerson(room, me.id, { optedOut: out || undefined }),
    }),
  },
};
