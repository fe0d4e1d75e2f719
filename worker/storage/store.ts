import * as v from "valibot";
import { LIMITS } from "../protocol/limits.ts";
import type { Replay } from "../protocol/messages.ts";
import type { OwnList } from "../protocol/own-list.ts";
import type { Shelf, Writes } from "../room/handler.ts";
import {
  type Chat,
  ChatSchema,
  type Ledger,
  ListSchema,
  type Past,
  PastSchema,
  ReplaySchema,
  type Room,
  RoomSchema,
} from "../room/stored.ts";
import { Fault, isDamage } from "./fault.ts";
import { FORMAT_VERSION, type RowKind, upgrade } from "./upgrade.ts";

/** Numbered rows of text. */
export interface Rows {
  read(slot: number): string | null;
  /** Writes all of them or none. */
  write(rows: [slot: number, text: string][]): void;
}

const SLOT = { room: 0, words: 1, used: 2, chat: 3 };
/** A ring: each finished game overwrites the one twenty before it. */
const replaySlot = (number: number): number => 100 + (number % LIMITS.replays);

function decode<T>(text: string, kind: RowKind, schema: v.GenericSchema<unknown, T>): T {
  try {
    const { version, ...row } = JSON.parse(text);
    if (!(version > FORMAT_VERSION)) return v.parse(schema, upgrade(kind, version, row));
  } catch {
    throw new Fault("room-unreadable");
  }
  throw new Fault("room-newer");
}

function orFault<T>(task: () => T): T {
  try {
    return task();
  } catch (error) {
    throw new Fault("storage-failed", error);
  }
}

/** A room's rows, each read when first needed. Memory changes only after a write succeeds. */
export class Store implements Shelf {
  readonly #rows: Rows;
  #room: Room | null | undefined;
  #chat: Chat | null | undefined;

  constructor(rows: Rows) {
    this.#rows = rows;
  }

  #read<T>(slot: number, kind: RowKind, schema: v.GenericSchema<unknown, T>): T | null {
    const text = orFault(() => this.#rows.read(slot));
    return text === null ? null : decode(text, kind, schema);
  }

  #past(): Past {
    return this.#read(SLOT.used, "words", PastSchema) ?? { words: [] };
  }

  /** True for an unreadable room too, whose code must not be given out again. */
  exists(): boolean {
    return orFault(() => this.#rows.read(SLOT.room)) !== null;
  }

  room(): Room | null {
    this.#room ??= this.#read(SLOT.room, "room", RoomSchema);
    return this.#room;
  }

  chat(): Chat | null {
    if (this.#chat === undefined) this.#chat = this.#read(SLOT.chat, "chat", ChatSchema);
    return this.#chat;
  }

  words(): OwnList {
    return this.#read(SLOT.words, "words", ListSchema) ?? { words: [], translations: [] };
  }

  used(): string[] {
    return this.#past().words;
  }

  ledger(): Ledger | undefined {
    return this.#past().ledger;
  }

  replay(number: number): Replay | null {
    const replay = this.#read(replaySlot(number), "replay", ReplaySchema);
    return replay?.number === number ? replay : null;
  }

  /** A damaged replay spoils neither the list of the others nor the game that needs its place. */
  #soundReplay(number: number): Replay | null | "damaged" {
    try {
      return this.replay(number);
    } catch (error) {
      if (isDamage(error)) return "damaged";
      throw error;
    }
  }

  /** The finished games that can be read, newest first, down to the one after `after`. */
  replays(after = 0): Replay[] {
    const latest = this.room()?.games ?? 0;
    // One more than are kept, since the latest may still be in play.
    return Array.from({ length: Math.min(latest - after, LIMITS.replays + 1) }, (_, back) =>
      this.#soundReplay(latest - back),
    ).filter((replay) => replay !== null && replay !== "damaged");
  }

  /** Throws unless every row can be read. */
  readAll(): void {
    this.room();
    this.chat();
    this.words();
    this.used();
    for (let number = 0; number < LIMITS.replays; number++) this.replay(number);
  }

  /** Never writes over a row that it cannot read. */
  save({ room, words, used, ledger, chat, replay }: Writes): void {
    const rows: [number, string][] = [];
    const add = (slot: number, row: object): number =>
      rows.push([slot, JSON.stringify({ ...row, version: FORMAT_VERSION })]);
    if (room) add(SLOT.room, room);
    if (words) add(SLOT.words, { ...this.words(), ...words });
    if (used || ledger) {
      const past = this.#past();
      add(SLOT.used, { ...past, words: used ?? past.words, ledger: ledger ?? past.ledger });
    }
    if (chat) add(SLOT.chat, chat);
    if (replay && this.#soundReplay(replay.number) !== "damaged") {
      add(replaySlot(replay.number), replay);
    }
    if (rows.length) orFault(() => this.#rows.write(rows));
    if (room) this.#room = room;
    if (chat) this.#chat = chat;
  }
}
