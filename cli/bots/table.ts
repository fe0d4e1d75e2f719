/** A room of computer players with no server: the real rules, views and commands, from a seed. */
import { decide } from "../../worker/bots/decide.ts";
import { MODES } from "../../worker/game/modes/index.ts";
import type { PersonId, Random } from "../../worker/game/types.ts";
import type { Draft } from "../../worker/protocol/commands.ts";
import { RATES } from "../../worker/protocol/limits.ts";
import { parseMessage } from "../../worker/protocol/parse.ts";
import { isRefusal } from "../../worker/protocol/refusals.ts";
import { DEFAULT_SETTINGS, type Settings } from "../../worker/protocol/settings.ts";
import { patchSettings } from "../../worker/protocol/settings-schema.ts";
import type { View } from "../../worker/protocol/view.ts";
import { execute } from "../../worker/room/execute.ts";
import type { Presence } from "../../worker/room/handler.ts";
import { newRoom } from "../../worker/room/life.ts";
import { addPerson, isComputer } from "../../worker/room/people.ts";
import type { Room } from "../../worker/room/stored.ts";
import { view } from "../../worker/room/view.ts";
import { knowledgeOf } from "../knowledge.ts";

export const HOST: PersonId = 1;
const PRESENCE: Presence = { connected: new Set([HOST]), hostAwaySince: null, pointers: {} };
const SHELF = {
  used: () => [],
  chat: () => null,
  ledger: () => undefined,
  replays: () => [],
};

export interface Move {
  view: View;
  draft: Draft;
}

export class Table {
  room: Room;
  readonly #random: Random;
  readonly #words: string[];
  #commands = 0;

  /** Starts a game with a computer in every seat, and a host who watches and may bring `words`. */
  constructor(settings: Partial<Settings>, random: Random, words: string[] = []) {
    const [room] = addPerson(newRoom(patchSettings(DEFAULT_SETTINGS, settings), 0), "Host", "host");
    this.room = { ...room, host: HOST };
    this.#random = random;
    this.#words = words;
    if (words.length) this.run(HOST, { type: "words", words, use: "custom" });
    for (const seat of MODES[room.settings.mode].seats)
      this.run(HOST, { type: "add-computer", seat });
    this.run(HOST, { type: "start", game: 0 });
  }

  view(id: PersonId): View {
    return view(this.room, PRESENCE, id);
  }

  /** A refusal is an error here, since a computer should never earn one. */
  run(by: PersonId, draft: Draft): void {
    const command = parseMessage({ ...draft, id: String(this.#commands++) });
    const world = {
      room: this.room,
      presence: PRESENCE,
      shelf: { ...SHELF, words: () => ({ words: this.#words, translations: [] }) },
      now: 0,
      random: this.#random,
      rates: RATES,
    };
    const change =
      isRefusal(command) || command.type === "hello" ? command : execute(world, by, command);
    if (isRefusal(change)) throw new Error(`${JSON.stringify(draft)} was refused: ${change.code}`);
    if ("room" in change && change.room) this.room = change.room;
  }

  /** Makes the next move. Null when no computer has one. */
  step(): Move | null {
    for (const { id } of this.room.people.filter(isComputer)) {
      const seen = this.view(id);
      const draft = decide(seen, knowledgeOf(this.room.settings.language));
      if (!draft) continue;
      this.run(id, draft);
      return { view: seen, draft };
    }
    return null;
  }

  playOut(): Move[] {
    const moves: Move[] = [];
    for (let move = this.step(); move; move = this.step()) moves.push(move);
    return moves;
  }
}
