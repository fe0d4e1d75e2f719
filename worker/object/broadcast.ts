/** Who is sent what after a change: the parts of their view that differ, chat and reactions. */
import type { PersonId } from "../game/types.ts";
import type { View } from "../protocol/view.ts";
import { chatView, lineView, mayRead } from "../room/chat.ts";
import type { Change, Presence, World } from "../room/handler.ts";
import { liveGame, mayHear, seenBy } from "../room/match.ts";
import { findPerson } from "../room/people.ts";
import type { Room } from "../room/stored.ts";
import { gamePart, keyPart, pointersPart, roomPart, youPart } from "../room/view.ts";
import { reportFault } from "../storage/fault.ts";
import type { Store } from "../storage/store.ts";
import type { Socket } from "./platform.ts";
import { type Sockets, send } from "./sockets.ts";

type Parts = Record<keyof View, string>;

const PARTS: (keyof View)[] = ["room", "game", "key", "you", "pointers"];

/** A move that leaves the game in play changes nothing in the room's part of a view. */
function isJustAMove(before: Room, after: Room): boolean {
  const [was, is] = [liveGame(before)?.match, liveGame(after)?.match];
  return (
    !!was && was.seen === is?.seen && was.facts !== is.facts && before.notices === after.notices
  );
}

/** A room at one moment, serialised on demand. What viewers share is serialised once. */
class Snapshot {
  readonly room: Room;
  readonly presence: Presence;
  #roomPart: string | undefined;
  #gamePart: string | undefined;
  readonly #pointers: string[] = [];
  readonly #viewers = new Map<PersonId | null, Parts>();

  constructor(room: Room, presence: Presence, before?: Snapshot | null) {
    this.room = room;
    this.presence = presence;
    if (before?.presence === presence && isJustAMove(before.room, room)) {
      this.#roomPart = before.#roomPart;
    }
  }

  #parts(viewer: PersonId | null): Parts {
    const known = this.#viewers.get(viewer);
    if (known) return known;
    const { room, presence } = this;
    const me = findPerson(room, viewer);
    const seen = seenBy(room, viewer);
    this.#roomPart ??= JSON.stringify(roomPart(room, presence));
    this.#gamePart ??= JSON.stringify(gamePart(room, presence));
    this.#pointers[seen] ??= JSON.stringify(pointersPart(room, presence, seen));
    const parts: Parts = {
      room: this.#roomPart,
      game: this.#gamePart,
      key: JSON.stringify(me ? keyPart(room, me) : null),
      you: JSON.stringify(me ? youPart({ room, presence, me }) : null),
      pointers: this.#pointers[seen],
    };
    this.#viewers.set(viewer, parts);
    return parts;
  }

  /**
   * The frame that takes a viewer from an earlier snapshot to this one. It is null when nothing
   * changed for them: even an empty frame would tell operatives that spymasters are conferring.
   */
  frame(viewer: PersonId | null, since: Snapshot | null, now: number): string | null {
    const parts = this.#parts(viewer);
    const old = since ? since.#parts(viewer) : null;
    let body = "";
    for (const name of PARTS) {
      if (parts[name] !== old?.[name]) body += `,"${name}":${parts[name]}`;
    }
    return body ? `{"type":"view","now":${now}${body}}` : null;
  }
}

export class Broadcast {
  readonly #sockets: Sockets;
  readonly #store: Store;
  #shown: Snapshot | null = null;

  constructor(sockets: Sockets, store: Store) {
    this.#sockets = sockets;
    this.#store = store;
  }

  /** A room that has just woken finds its sockets as up to date as it left them. */
  assumeShown(room: Room, presence: Presence): void {
    this.#shown ??= new Snapshot(room, presence);
  }

  /** Brings every socket up to date. `newcomers` have had nothing as who they are, so they get everything. */
  show({ room, presence, now }: World, change: Change | null, newcomers: Socket[]): void {
    const before = this.#shown;
    const same = before?.room === room && before.presence === presence;
    const after = same ? before : new Snapshot(room, presence, before);
    this.#shown = after;
    const line = change?.chat?.lines.at(-1);
    const said = line && JSON.stringify({ type: "chat", reset: false, lines: [lineView(line)] });
    const reaction = change?.reaction;
    for (const [socket, { person }] of this.#sockets.tags) {
      if (person === undefined) continue;
      const isNew = newcomers.includes(socket);
      const frame = (isNew || !same) && after.frame(person, isNew ? null : before, now);
      if (frame) send(socket, frame);
      if (isNew) this.#sendChat(socket, room, person);
      else if (said && mayRead(room, person, line)) send(socket, said);
      if (reaction && mayHear(seenBy(room, person), seenBy(room, reaction.by))) {
        send(socket, { type: "reaction", ...reaction });
      }
    }
    try {
      if (before && !same) this.#unsealChat(before.room, room);
    } catch (error) {
      // The move is saved, and must not be reported as failed because the chat could not be read.
      reportFault(error, now);
    }
  }

  #sendChat(socket: Socket, room: Room, reader: PersonId | null): void {
    const lines = chatView(room, reader, this.#store.chat()?.lines ?? []);
    send(socket, { type: "chat", reset: true, lines });
  }

  /** Sends the chat again to those for whom sealed lines have just opened. */
  #unsealChat(before: Room, after: Room): void {
    // Only a key holder can have written one, and only these changes can open it.
    const ended = before.match?.seen.some(({ id }) => seenBy(before, id) !== seenBy(after, id));
    if (!ended && before.match?.seen === after.match?.seen) return;
    const lines = this.#store.chat()?.lines ?? [];
    for (const [socket, { person }] of this.#sockets.tags) {
      if (person === undefined) continue;
      if (lines.some((line) => mayRead(after, person, line) && !mayRead(before, person, line))) {
        this.#sendChat(socket, after, person);
      }
    }
  }
}
