import type { Language, Random } from "../game/types.ts";
import type { Draft } from "../protocol/commands.ts";
import type { Rates } from "../protocol/limits.ts";
import type { View } from "../protocol/view.ts";
import type { Rows } from "../storage/store.ts";

/** A hibernatable WebSocket. */
export interface Socket {
  send(frame: string): void;
  close(code: number, reason?: string): void;
  serializeAttachment(value: unknown): void;
  deserializeAttachment(): unknown;
}

/** All that a room needs from the runtime. */
export interface Platform {
  rows: Rows;
  rates: Rates;
  random: Random;
  now(): number;
  /** The sockets that were open when the room woke. */
  sockets(): Socket[];
  lastPing(socket: Socket): number | null;
  /** Makes the alarm ring at this time or earlier. */
  wakeBy(time: number): void;
  /** How long a computer player waits before each move. */
  computerPaceMs: number;
  /** Loads what computer players know. Rooms without them never call it. */
  mind(language: Language): Promise<(view: View) => Draft | null>;
  /** Runs a task after a short wait, and returns a way to cancel it. */
  later(ms: number, task: () => void): () => void;
}
