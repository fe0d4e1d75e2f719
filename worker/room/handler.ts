/** What a command's handler is given, and what it gives back. */

import { type Role, roleOf } from "../game/seats.ts";
import type { Aside, Fact, PersonId, Random } from "../game/types.ts";
import type { Command, CommandType } from "../protocol/commands.ts";
import type { Rates } from "../protocol/limits.ts";
import type { Reaction, Replay } from "../protocol/messages.ts";
import type { OwnList } from "../protocol/own-list.ts";
import { isRefusal, type Refusal, type RefusalCode } from "../protocol/refusals.ts";
import { advance } from "./advance.ts";
import { type Live, liveGame, seenBy } from "./match.ts";
import { isComputer } from "./people.ts";
import type { Chat, Ledger, Match, Person, Room } from "./stored.ts";

export interface Pointing {
  game: number;
  turn: number;
  cards: number[];
  /** The game's `undoneTurn`: a take-back returns to a turn, but not to its pointers. */
  undone?: number;
}

/** What the sockets know. None of it is stored. */
export interface Presence {
  connected: ReadonlySet<PersonId>;
  hostAwaySince: number | null;
  pointers: Readonly<Record<PersonId, Pointing>>;
}

/** The rows that are kept apart from the room, so that a move never pays for them. */
export interface Shelf {
  words(): OwnList;
  used(): readonly string[];
  chat(): Chat | null;
  ledger(): Ledger | undefined;
  replays(after: number): Replay[];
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
export interface Actor {
  room: Room;
  presence: Presence;
  me: Person;
}

/** The same, in a game that is in play. */
export type Player = Actor & Live & { role: Role };

/** The rows to write, all or none. */
export interface Writes {
  room?: Room;
  words?: OwnList;
  /** These two share a row. */
  used?: string[];
  ledger?: Ledger;
  chat?: Chat;
  replay?: Replay;
}

export interface Change extends Writes {
  pointer?: Pointing & { by: PersonId };
  reaction?: Reaction;
}

export interface Handler<T extends CommandType> {
  /** Why this person may not do this now, whatever its arguments. The view's `can` uses it too. */
  guard?(actor: Actor): RefusalCode | null;
  run(context: World & Actor, command: Command<T>): Change | Refusal;
}

export type Handlers<T extends CommandType> = { [K in T]: Handler<K> };

export function hostOnly({ room, me }: Actor): RefusalCode | null {
  return room.host === me.id ? null : "not-host";
}

/** For what everybody sees, and so could be a signal from somebody who has seen a key. */
export function straightFace({ room, me }: Actor): RefusalCode | null {
  return seenBy(room, me.id) ? "straight-face" : null;
}

export function playerOf({ room, presence, me }: Actor): Player | null {
  const live = liveGame(room);
  return live && { room, presence, me, match: live.match, game: live.game, role: roleOf(me.seat) };
}

/**
 * A handler that needs a game in play. `run` may answer with the facts to add, of which the first
 * takes a computer's aside.
 */
export function move<T extends CommandType>(
  guard: (player: Player) => RefusalCode | null,
  run: (player: Player & World, command: Command<T>) => Fact[] | Change | Refusal,
): Handler<T> {
  return {
    // A view asks every guard for every viewer, so it brings the player with it.
    guard(actor: Actor | Player) {
      const player = "game" in actor ? actor : playerOf(actor);
      return player ? guard(player) : "no-game";
    },
    run(context, command) {
      const player = playerOf(context);
      if (!player) return { code: "no-game" };
      const { match, game, role } = player;
      const result = run({ ...context, match, game, role }, command);
      if (!Array.isArray(result)) return result;
      const { aside } = command as { aside?: Aside };
      const spoken = aside && isComputer(player.me);
      return advance(
        context,
        player,
        spoken ? result.map((fact, at) => (at ? fact : { ...fact, aside })) : result,
      );
    },
  };
}

export const saved = (room: Room | Refusal): Change | Refusal =>
  isRefusal(room) ? room : { room };

export const onlyIf = (allowed: unknown): RefusalCode | null => (allowed ? null : "not-your-move");

export function changeMatch({ room, match }: Player, change: Partial<Match>): Change {
  return { room: { ...room, match: { ...match, ...change } } };
}
