import * as v from "valibot";
import { LIMITS } from "../protocol/limits.ts";
import type { Replay } from "../protocol/messages.ts";
import type { Shelf, Writes } from "../room/handler.ts";
import { ROW_SCHEMAS } from "../room/stored.ts";
import { type Chat, FORMAT_VERSION, type Room } from "../room/types.ts";
import { encodeRoom } from "./encode-room.ts";
import { Fault, isDamage } from "./fault.ts";

/** Numbered rows of text. */
export interface Rows {
  read(slot: number): string | null;
  /** Writes all of them or none. */
  write(rows: [slot: number, text: string][]): void;
}

const SLOT = { room: 0, words: 1, used: 2, chat: 3 };
/** A ring: each finished game overwrites the one twenty before it. */
const replaySlot = (number: number): number => 100 + (number % LIMITS.replays);

function decode(text: string, schema: v.GenericSchema): unknown {
  let row: { version?: unknown };
  try {
    row = Object(JSON.parse(text));
  } catch {
    throw new Fault("room-unreadable");
  }
  if (Number(row.version) > FORMAT_VERSION) throw new Fault("room-newer");
  if (row.version !== FORMAT_VERSION || !v.is(schema, row)) throw new Fault("room-unreadable");
  return row;
}

/** A room's rows, each read when first needed. Memory changes only after a write succeeds. */
export class Store implements Shelf {
  readonly #rows: Rows;
  #room: Room | null | undefined;
  #chat: Chat | null | undefined;

  constructor(rows: Rows) {
    this.#rows = rows;
  }

  #text(slot: number): string | null {
    try {
      return this.#rows.read(slot);
    } catch (error) {
      throw new Fault("storage-failed", error);
    }
  }

  #read<T>(slot: number, schema: v.GenericSchema): T | null {
    const text = this.#text(slot);
    return text === null ? null : (decode(text, schema) as T);
  }

  /** True for an unreadable room too, whose code must not be given out again. */
  exists(): boolean {
    return this.#text(SLOT.room) !== null;
  }

  room(): Room | null {
    this.#room ??= this.#read<Room>(SLOT.room, ROW_SCHEMAS.room);
    return this.#room;
  }

  chat(): Chat | null {
    if (this.#chat === undefined) this.#chat = this.#read<Chat>(SLOT.chat, ROW_SCHEMAS.chat);
    return this.#chat;
  }

  words(): string[] {
    return this.#read<{ words: string[] }>(SLOT.words, ROW_SCHEMAS.words)?.words ?? [];
  }

  used(): string[] {
    return this.#read<{ words: string[] }>(SLOT.used, ROW_SCHEMAS.words)?.words ?? [];
  }

  replay(number: number): Replay | null {
    const replay = this.#read<Replay>(replaySlot(number), ROW_SCHEMAS.replay);
    return replay?.number === number ? replay : null;
  }

  /** A damaged replay spoils neither the list of the others nor the game that needs its place. */
  isReplayDamaged(number: number): boolean {
    try {
      this.replay(number);
      return false;
    } catch (error) {
      if (isDamage(error)) return true;
      throw error;
    }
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
  save({ room, words, used, chat, replay }: Writes): void {
    const rows: [number, string][] = [];
    const add = (slot: number, row: object): number =>
      rows.push([slot, JSON.stringify({ version: FORMAT_VERSION, ...row })]);
    // The other rows are read to make their successors, but a new list is not made from the old.
    if (words) this.words();
    if (room) rows.push([SLOT.room, encodeRoom(room)]);
    if (words) add(SLOT.words, { words });
    if (used) add(SLOT.used, { words: used });
    if (chat) add(SLOT.chat, chat);
    if (replay && !this.isReplayDamaged(replay.number)) add(replaySlot(replay.number), replay);
    if (!rows.length) return;
    try {
      this.#rows.write(rows);
    } catch (error) {
      throw new Fault("storage-failed", error);
    }
    if (room) this.#room = room;
    if (chat) this.#chat = chat;
  }
}
