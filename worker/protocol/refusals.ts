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
  | "host-gives-key"
  | "seen-key"
  | "straight-face"
  // Setting up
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
  | "chat-empty"
  | "chat-too-long";

export interface Refusal {
  code: RefusalCode;
  /** The referee's reasons, with `clue-refused` and `clue-suspect`. */
  judgement?: Judgement;
  /** When trying again can succeed, in the server's milliseconds. */
  retryAt?: number;
}

export function isRefusal(value: object): value is Refusal {
  return "code" in value;
}
