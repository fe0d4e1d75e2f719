import { sha256 } from "@noble/hashes/sha2.js";
import { utf8ToBytes } from "@noble/hashes/utils.js";
import type { PersonId } from "../game/types.ts";
import { LIMITS } from "../protocol/limits.ts";
import { CLOSED_BY_ROOM, type ServerMessage } from "../protocol/messages.ts";
import type { Refusal } from "../protocol/refusals.ts";
import type { Change, Pointing, Presence } from "../room/handler.ts";
import type { Room } from "../room/stored.ts";
import type { Platform, Socket } from "./platform.ts";

/** A socket's attachment: what has to outlast hibernation but is not worth a row. */
export interface Tag {
  /** When the socket opened. */
  at: number;
  /** Where it connects from, as `networkOf` gives it. */
  network?: number;
  /** Its address has tried too many wrong codes, so until then only a known secret gets in. */
  barredUntil?: number;
  /** It has had the one hello with no name that leaves a socket open. */
  waited?: true;
  /** Absent until the hello. A TV is null. */
  person?: PersonId | null;
  /** The hash of the secret that it showed. */
  hash?: string;
  /** When the host was last known to be here. It counts only while the host is away. */
  hostSeen?: number;
  /** Its person's pointer, and those of computers, which have no socket to keep them. */
  pointers?: Record<PersonId, Pointing>;
}

const SWEEP_MS = 10_000;

/** Sixteen bits of an address's hash: enough to tell guests apart, too few to find the address. */
export function networkOf(address: string): number {
  return new DataView(sha256(utf8ToBytes(address)).buffer).getUint16(0);
}

export function send(socket: Socket, message: ServerMessage | string): void {
  try {
    socket.send(typeof message === "string" ? message : JSON.stringify(message));
  } catch {
    // It is closing, and its close event will follow.
  }
}

/** The room's sockets, and who is behind each. */
export class Sockets {
  readonly #platform: Platform;
  #sweptAt = -Infinity;
  readonly #tags = new Map<Socket, Tag>();
  readonly tags: ReadonlyMap<Socket, Tag> = this.#tags;
  /** Every command asks for the presence twice. It holds until a tag changes. */
  #known: (Pick<Room, "host" | "hostSeen"> & { presence: Presence }) | null = null;

  constructor(platform: Platform) {
    this.#platform = platform;
    for (const socket of platform.sockets()) this.recall(socket);
  }

  /** Lists a socket by the tag that it carries. */
  recall(socket: Socket): Tag | null {
    const tag = socket.deserializeAttachment() as Tag | null;
    // A socket opened before format 2 has its network as a negative number.
    if (tag?.network && tag.network < 0) tag.network = ~tag.network;
    if (tag) this.#tags.set(socket, tag);
    this.#known = null;
    return tag;
  }

  accept(socket: Socket, tag: Tag): void {
    this.#set(socket, tag);
    this.#makeSpace(LIMITS.silentSockets, undefined, { code: "timed-out" });
  }

  admit(socket: Socket, tag: Tag): void {
    this.#set(socket, tag);
    const most = tag.person ? LIMITS.socketsPerPerson : LIMITS.tvSockets;
    this.#makeSpace(most, tag.person, { code: "too-many-tabs" });
  }

  isEmpty(): boolean {
    return [...this.tags.values()].every(({ person }) => person === undefined);
  }

  #set(socket: Socket, tag: Tag): void {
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
  #makeSpace(most: number, person: Tag["person"], why: Refusal): void {
    const rivals = [...this.tags].filter(([, tag]) => tag.person === person);
    if (rivals.length <= most) return;
    const counts = new Map<Tag["network"], number>();
    for (const [, { network }] of rivals) counts.set(network, (counts.get(network) ?? 0) + 1);
    const crowd = ({ network }: Tag): number => counts.get(network) ?? 0;
    rivals.sort(([, a], [, b]) => crowd(b) - crowd(a) || a.at - b.at);
    for (const [socket] of rivals.slice(0, -most)) this.drop(socket, why);
  }

  /** Drops a socket that was let in. If it was the host's, the others note the time. */
  part(socket: Socket, host: PersonId | null, lastSeen: number, why?: Refusal): void {
    const wasHost = host !== null && this.tags.get(socket)?.person === host;
    this.drop(socket, why);
    for (const [other, tag] of wasHost ? this.tags : []) {
      if (tag.person !== undefined) this.#set(other, { ...tag, hostSeen: lastSeen });
    }
  }

  /** A phone can vanish with no close event. Its pings, which the platform records, tell. */
  sweep(host: PersonId | null, alive?: Socket): boolean {
    const now = this.#platform.now();
    if (now - this.#sweptAt < SWEEP_MS) return false;
    this.#sweptAt = now;
    const before = this.tags.size;
    for (const socket of this.tags.keys()) {
      const ping = socket === alive ? null : this.#platform.lastPing(socket);
      if (ping !== null && now - ping > LIMITS.deadSocketMs) {
        this.part(socket, host, ping, { code: "timed-out" });
      }
    }
    return this.tags.size < before;
  }

  /** Closes the sockets whose secret opens no seat. Gives those whose secret now opens another. */
  followSecrets({ people, departures }: Room): Socket[] {
    const moved: Socket[] = [];
    for (const [socket, tag] of this.tags) {
      const { hash, person } = tag;
      const owner = hash && people.find((each) => each.hash === hash);
      if (!hash || (owner && owner.id === person)) continue;
      if (owner) {
        this.#set(socket, { ...tag, person: owner.id });
        moved.push(socket);
      } else {
        this.drop(socket, { code: departures.find((each) => each.hash === hash)?.why ?? "moved" });
      }
    }
    return moved;
  }

  point({ by, ...pointing }: NonNullable<Change["pointer"]>): void {
    const hasSocket = [...this.tags.values()].some(({ person }) => person === by);
    for (const [socket, tag] of this.tags) {
      if (hasSocket ? tag.person !== by : !tag.person) continue;
      this.#set(socket, { ...tag, pointers: { ...tag.pointers, [by]: pointing } });
    }
  }

  presence(room: Room): Presence {
    const { host } = room;
    const known = this.#known;
    if (known?.host === host && known.hostSeen === room.hostSeen) return known.presence;
    const connected = new Set<PersonId>();
    const pointers: Record<PersonId, Pointing> = {};
    let hostSeen = Infinity;
    for (const tag of this.tags.values()) {
      if (tag.person) connected.add(tag.person);
      if (tag.pointers) Object.assign(pointers, tag.pointers);
      hostSeen = Math.min(hostSeen, tag.hostSeen ?? Infinity);
    }
    if (hostSeen === Infinity) hostSeen = room.hostSeen ?? Infinity;
    const away = host !== null && !connected.has(host) && hostSeen !== Infinity;
    const presence = { connected, pointers, hostAwaySince: away ? hostSeen : null };
    this.#known = { host, hostSeen: room.hostSeen, presence };
    return presence;
  }
}
