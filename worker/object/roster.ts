import type { PersonId } from "../game/types.ts";
import { CLOSED_BY_ROOM, type ServerMessage } from "../protocol/messages.ts";
import type { Refusal } from "../protocol/refusals.ts";
import type { Pointing, Presence } from "../room/types.ts";
import type { Socket } from "./platform.ts";

/** A socket's attachment: what has to outlast hibernation but is not worth a row. */
export interface Tag {
  /** When the socket opened. */
  at: number;
  /** Absent until the hello. A TV is null. */
  person?: PersonId | null;
  /** The hash of the secret that it showed. */
  hash?: string;
  /** When the host was last known to be here. It counts only while the host is away. */
  hostSeen?: number;
  /** Its person's pointer, and those of computers, which have no socket to keep them. */
  pointers?: Record<PersonId, Pointing>;
}

export function send(socket: Socket, message: ServerMessage | string): void {
  try {
    socket.send(typeof message === "string" ? message : JSON.stringify(message));
  } catch {
    // It is closing, and its close event will follow.
  }
}

/** The room's sockets, and who is behind each. */
export class Roster {
  readonly tags = new Map<Socket, Tag>();

  constructor(sockets: Socket[]) {
    for (const socket of sockets) {
      const tag = socket.deserializeAttachment() as Tag | null;
      if (tag) this.tags.set(socket, tag);
    }
  }

  set(socket: Socket, tag: Tag): void {
    this.tags.set(socket, tag);
    socket.serializeAttachment(tag);
  }

  /** The sockets that fit, oldest first. */
  where(fits: (tag: Tag) => boolean): [Socket, Tag][] {
    return [...this.tags].filter(([, tag]) => fits(tag)).sort(([, a], [, b]) => a.at - b.at);
  }

  /** Closes a socket, saying why if the room is the one to end it. */
  drop(socket: Socket, why?: Refusal): void {
    this.tags.delete(socket);
    if (why) send(socket, { type: "closed", ...why });
    try {
      // A closing socket is still listed after a wake, so it must not keep its person.
      socket.serializeAttachment(null);
      socket.close(why ? CLOSED_BY_ROOM : 1000, why?.code);
    } catch {
      // It was already closed.
    }
  }

  /** Makes space by closing the oldest, so that stale sockets can never keep out fresh ones. */
  keepNewest(most: number, fits: (tag: Tag) => boolean, why: Refusal): void {
    for (const [socket] of this.where(fits).slice(0, -most)) this.drop(socket, why);
  }

  noteHostSeen(hostSeen: number): void {
    for (const [socket, tag] of this.tags) {
      if (tag.person !== undefined) this.set(socket, { ...tag, hostSeen });
    }
  }

  point(by: PersonId, pointing: Pointing, everywhere: boolean): void {
    for (const [socket, tag] of this.tags) {
      if (tag.person !== by && !(everywhere && tag.person)) continue;
      this.set(socket, { ...tag, pointers: { ...tag.pointers, [by]: pointing } });
    }
  }

  presence(host: PersonId | null): Presence {
    const connected = new Set<PersonId>();
    const pointers: Record<PersonId, Pointing> = {};
    let hostSeen = Infinity;
    for (const tag of this.tags.values()) {
      if (tag.person) connected.add(tag.person);
      if (tag.pointers) Object.assign(pointers, tag.pointers);
      hostSeen = Math.min(hostSeen, tag.hostSeen ?? Infinity);
    }
    const away = host !== null && !connected.has(host) && hostSeen !== Infinity;
    return { connected, pointers, hostAwaySince: away ? hostSeen : null };
  }
}
