import type { PersonId } from "../game/types.ts";
import { CLOSED_BY_ROOM, type ServerMessage } from "../protocol/messages.ts";
import type { Refusal } from "../protocol/refusals.ts";
import type { Pointing, Presence } from "../room/types.ts";
import type { Socket } from "./platform.ts";

/** A socket's attachment: what has to outlast hibernation but is not worth a row. */
export interface Tag {
  /** When the socket opened. */
  at: number;
  /** Where it connects from, as `networkOf` gives it. */
  network?: number;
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
  readonly #tags = new Map<Socket, Tag>();
  readonly tags: ReadonlyMap<Socket, Tag> = this.#tags;
  /** Every command asks for the presence twice. It holds until a tag changes. */
  #known: { host: PersonId | null; presence: Presence } | null = null;

  constructor(sockets: Socket[]) {
    for (const socket of sockets) this.recall(socket);
  }

  /** Lists a socket by the tag that it carries. */
  recall(socket: Socket): Tag | null {
    const tag = socket.deserializeAttachment() as Tag | null;
    if (tag) this.#tags.set(socket, tag);
    this.#known = null;
    return tag;
  }

  set(socket: Socket, tag: Tag): void {
    this.#tags.set(socket, tag);
    this.#known = null;
    socket.serializeAttachment(tag);
  }

  /** Tells everybody of trouble that no command of theirs caused. */
  warn(refusal: Refusal): void {
    for (const [socket, { person }] of this.tags) {
      if (person !== undefined) send(socket, { type: "refused", ...refusal });
    }
  }

  /** Closes a socket, saying why if the room is the one to end it. */
  drop(socket: Socket, why?: Refusal): void {
    this.#tags.delete(socket);
    this.#known = null;
    if (why) send(socket, { type: "closed", ...why });
    try {
      // A closing socket is still listed after a wake, so it must not keep its person.
      socket.serializeAttachment(null);
      socket.close(why ? CLOSED_BY_ROOM : 1000, why?.code);
    } catch {
      // It was already closed.
    }
  }

  /**
   * Closes the oldest sockets of whichever network has the most. Stale sockets can then never
   * keep out fresh ones, and a flood pushes out only its own.
   */
  makeSpace(most: number, fits: (tag: Tag) => boolean, why: Refusal): void {
    const rivals = [...this.tags].filter(([, tag]) => fits(tag));
    if (rivals.length <= most) return;
    const counts = new Map<Tag["network"], number>();
    for (const [, { network }] of rivals) counts.set(network, (counts.get(network) ?? 0) + 1);
    const crowd = ({ network }: Tag): number => counts.get(network) ?? 0;
    rivals.sort(([, a], [, b]) => crowd(b) - crowd(a) || a.at - b.at);
    for (const [socket] of rivals.slice(0, -most)) this.drop(socket, why);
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
    if (this.#known?.host === host) return this.#known.presence;
    const connected = new Set<PersonId>();
    const pointers: Record<PersonId, Pointing> = {};
    let hostSeen = Infinity;
    for (const tag of this.tags.values()) {
      if (tag.person) connected.add(tag.person);
      if (tag.pointers) Object.assign(pointers, tag.pointers);
      hostSeen = Math.min(hostSeen, tag.hostSeen ?? Infinity);
    }
    const away = host !== null && !connected.has(host) && hostSeen !== Infinity;
    const presence = { connected, pointers, hostAwaySince: away ? hostSeen : null };
    this.#known = { host, presence };
    return presence;
  }
}
