import type { PersonId } from "../game/types.ts";
import type { Hello } from "../protocol/commands.ts";
import { LIMITS } from "../protocol/limits.ts";
import { parseFrame } from "../protocol/parse.ts";
import { isRefusal, type Refusal } from "../protocol/refusals.ts";
import { admit } from "../room/admit.ts";
import { findPerson } from "../room/people.ts";
import type { Attendance } from "./attendance.ts";
import { sendChat } from "./broadcast.ts";
import { chargeNetwork } from "./network.ts";
import type { Socket } from "./platform.ts";
import type { Roster, Tag } from "./roster.ts";
import type { Stage } from "./stage.ts";
import type { Store } from "./store.ts";

type Entry = { person: PersonId | null; hash?: string };

/** A socket's first frame, which either lets it in or closes it. */
export class Door {
  readonly #store: Store;
  readonly #roster: Roster;
  readonly #stage: Stage;
  readonly #attendance: Attendance;

  constructor(store: Store, roster: Roster, stage: Stage, attendance: Attendance) {
    this.#store = store;
    this.#roster = roster;
    this.#stage = stage;
    this.#attendance = attendance;
  }

  greet(socket: Socket, tag: Tag, frame: string | ArrayBuffer): Refusal | null {
    const hello = parseFrame(frame, LIMITS.frame);
    if (isRefusal(hello)) return { code: hello.code };
    if (hello.type !== "hello") return { code: "hello-first" };
    // If the chat cannot be read, that must show before anybody is let in.
    this.#store.chat();
    // After a restart, the clock must stop for the empty room before it starts for this player.
    this.#attendance.sweep();
    this.#attendance.settle();
    const entry = this.#identify(hello, tag);
    if (isRefusal(entry)) return entry;
    const { presence, now } = this.#stage.world();
    this.#roster.set(socket, { ...tag, ...entry, hostSeen: presence.hostAwaySince ?? now });
    const most = entry.person ? LIMITS.socketsPerPerson : LIMITS.tvSockets;
    this.#roster.makeSpace(most, ({ person }) => person === entry.person, {
      code: "too-many-tabs",
    });
    this.welcome(socket, entry.person);
    return null;
  }

  welcome(socket: Socket, person: PersonId | null): void {
    this.#attendance.settle(socket);
    sendChat(socket, this.#stage.scene.room, person, this.#store);
  }

  #identify(hello: Hello, { network }: Tag): Entry | Refusal {
    if (!hello.secret) return { person: null };
    const world = this.#stage.world();
    const entry = admit(world, hello.secret, hello);
    if (isRefusal(entry)) return entry;
    if (entry.room !== world.room) {
      const room = chargeNetwork(world, entry.room, network);
      if (isRefusal(room)) return room;
      this.#stage.save({ room });
    }
    return { person: entry.id, hash: findPerson(entry.room, entry.id)?.hash ?? undefined };
  }
}
