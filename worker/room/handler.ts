import type { PersonId, Random } from "../game/types.ts";
import type { Command, CommandType } from "../protocol/commands.ts";
import type { Rates } from "../protocol/limits.ts";
import type { Replay } from "../protocol/messages.ts";
import type { Refusal, RefusalCode } from "../protocol/refusals.ts";
import type { Chat, Person, Pointing, Presence, Room } from "./types.ts";

/** The rows that are kept apart from the room, so that a move never pays for them. */
export interface Shelf {
  words(): readonly string[];
  used(): readonly string[];
  chat(): Chat | null;
}

export interface World {
  room: Room;
  presence: Presence;
  shelf: Shelf;
  now: number;
  random: Random;
  rates: Rates;
}

/** One person's place in a room: enough to tell what they may do. */
export interface Standing {
  room: Room;
  presence: Presence;
  me: Person;
}

export type Context = World & Standing;

/** The rows to write, all or none. */
export interface Writes {
  room?: Room;
  words?: string[];
  used?: string[];
  chat?: Chat;
  replay?: Replay;
}

export interface Change extends Writes {
  pointer?: Pointing & { by: PersonId };
}

export interface Handler<T extends CommandType> {
  /** Why this person may not do this now, whatever its arguments. The view's `can` uses it too. */
  guard?(standing: Standing): RefusalCode | null;
  run(context: Context, command: Command<T>): Change | Refusal;
}

export type Handlers<T extends CommandType> = { [K in T]: Handler<K> };

export function hostOnly({ room, me }: Standing): RefusalCode | null {
  return room.host === me.id ? null : "not-host";
}
