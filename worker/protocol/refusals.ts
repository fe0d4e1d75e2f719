import type { Judgement } from "../game/verdict.ts";

/** Why something was not done. docs/protocol.md says when each is sent. */
export type RefusalCode =
  // Any request
  | "bad-message"
  | "too-large"
  | "too-fast"
  | "wrong-origin"
  | "not-found"
  | "server-error"
  | "storage-failed"
  | "quota"
  | "budget"
  // Entering and staying in a room
  | "protocol"
  | "hello-first"
  | "unknown-room"
  | "unknown-game"
  | "room-unreadable"
  | "room-newer"
  | "room-full"
  | "room-locked"
  | "name-needed"
  | "name-too-long"
  | "transfer-expired"
  | "device-in-use"
  | "removed"
  | "moved"
  | "left"
  | "too-many-tabs"
  | "timed-out"
  // People and seats
  | "not-host"
  | "host-present"
  | "unknown-person"
  | "person-away"
  | "person-present"
  | "no-such-seat"
  | "seat-taken"
  | "figure-taken"
  | "host-gives-key"
  | "seen-key"
  | "straight-face"
  // Setting up
  | "room-name-too-long"
  | "in-play"
  | "seats-empty"
  | "few-words"
  | "many-words"
  | "bad-word"
  | "computers-need-deck"
  // Play
  | "no-game"
  | "stale"
  | "not-your-move"
  | "challenge-open"
  | "guess-first"
  | "bad-card"
  | "clue-too-long"
  | "clue-refused"
  | "clue-suspect"
  | "number-needed"
  | "expert-off"
  | "no-rival"
  | "no-undo"
  | "chat-off"
  | "chat-empty"
  | "chat-too-long";

export interface Refusal {
  code: RefusalCode;
  /** The referee's reasons, with `clue-refused` and `clue-suspect`. */
  judgement?: Judgement;
  /** With `device-in-use`: who is on this device, and who would take it. */
  names?: string[];
  /** With `name-needed` at the door: the room's name, and whether a game is on its table. */
  roomName?: string;
  playing?: true;
  /** With `stale`: nobody moved first, but the turn's time ran out. */
  timedOut?: true;
  /** When trying again can succeed, in the server's milliseconds. */
  retryAt?: number;
}

export function isRefusal(value: object): value is Refusal {
  return "code" in value;
}
