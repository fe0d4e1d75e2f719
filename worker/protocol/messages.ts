/** Everything that the server sends. */
import type { Deal, Fact, ModeId, Outcome, PersonId, Seat, Team } from "../game/types.ts";
import type { ReactionId } from "./reactions.ts";
import type { Refusal } from "./refusals.ts";
import type { View } from "./view.ts";

export const PROTOCOL_VERSION = 1;

/** The platform answers these itself, without waking the room. */
export const PING = "ping";
export const PONG = "pong";

/** The WebSocket close code that follows a `closed` message. */
export const CLOSED_BY_ROOM = 4000;

export interface ChatLine {
  by: PersonId;
  name: string;
  team: Team | null;
  text: string;
  /** Written during play by somebody who had seen a key. */
  sworn?: true;
}

export interface Reaction {
  by: PersonId;
  reaction: ReactionId;
  /** From somebody who has seen a key of the game in play. */
  sworn?: true;
}

export type ServerMessage =
  /** The first holds every part of the view; later ones hold the parts that changed, each whole. */
  | ({ type: "view"; now: number } & Partial<View>)
  | { type: "chat"; reset: boolean; lines: ChatLine[] }
  | ({ type: "reaction" } & Reaction)
  | { type: "ack"; id: string }
  | ({ type: "refused"; id?: string } & Refusal)
  | ({ type: "closed" } & Refusal);

/** A finished game, whole. */
export interface Replay {
  number: number;
  endedAt: number;
  deal: Deal;
  facts: Fact[];
  people: { id: PersonId; name: string; seat: Seat | null; computer?: true }[];
}

export interface ReplaySummary {
  number: number;
  endedAt: number;
  mode: ModeId;
  outcome: Outcome | null;
  people: { name: string; team: Team | null }[];
}
