import type { PersonId } from "../game/types.ts";
import type { Command } from "../protocol/commands.ts";
import { LIMITS } from "../protocol/limits.ts";
import type { Replay, ReplaySummary } from "../protocol/messages.ts";
import { parseFrame } from "../protocol/parse.ts";
import { isRefusal, type Refusal } from "../protocol/refusals.ts";
import type { Settings } from "../protocol/settings.ts";
import type { Glance, Standings } from "../protocol/standings.ts";
import { passTime } from "../room/advance.ts";
import { settleClock } from "../room/clock.ts";
import { execute } from "../room/execute.ts";
import { glanceAt } from "../room/glance.ts";
import type { Change, World } from "../room/handler.ts";
import { identify, isMember, lastOneOut } from "../room/join.ts";
import {
  type Extras,
  expiresAt,
  newRoom,
  nextWake,
  type Template,
  templateOf,
} from "../room/life.ts";
import { standingsOf } from "../room/standings.ts";
import { summaryOf } from "../room/view.ts";
import { Fault, isDamage, reportFault } from "../storage/fault.ts";
import { Store } from "../storage/store.ts";
import { BotScheduler } from "./bot-scheduler.ts";
import { Broadcast } from "./broadcast.ts";
import type { Platform, Socket } from "./platform.ts";
import { Sockets, send, type Tag } from "./sockets.ts";
import { Throttle } from "./throttle.ts";

const UNKNOWN: Refusal = { code: "unknown-room" };

type Frame = string | ArrayBuffer;

/** Everything that can happen at one room code, from one wake to the next sleep. */
export class RoomServer {
  readonly #platform: Platform;
  readonly #store: Store;
  readonly #sockets: Sockets;
  readonly #broadcast: Broadcast;
  readonly #throttle: Throttle<PersonId | null>;
  /** For each person. A limit shared by the room would let a spymaster signal by spending it. */
  readonly #reactions: Throttle<PersonId>;
  readonly #bots: BotScheduler;

  constructor(platform: Platform) {
    this.#platform = platform;
    this.#store = new Store(platform.rows);
    this.#sockets = new Sockets(platform);
    this.#broadcast = new Broadcast(this.#sockets, this.#store);
    const { rates } = platform;
    this.#throttle = new Throttle(rates.messagesPerSecond, rates.messageBurst);
    this.#reactions = new Throttle(rates.reactionsPerSecond, rates.reactionBurst);
    this.#bots = new BotScheduler(platform, {
      world: () => this.#world(),
      run: (by, command) => this.#run(by, command),
      warn: (trouble) => this.#sockets.warn(trouble),
    });
  }

  /** The room as it is now. Each event asks for it first, before it changes anything. */
  #world(): World {
    const room = this.#store.room();
    if (!room) throw new Fault("unknown-room");
    const { random, rates } = this.#platform;
    const presence = this.#sockets.presence(room);
    this.#broadcast.assumeShown(room, presence);
    return { room, presence, shelf: this.#store, now: this.#platform.now(), random, rates };
  }

  /**
   * Every change ends here: save, then send, with no await. If saving throws, nothing has
   * happened. With `null`, only who is present has changed, and nothing can fail.
   */
  #commit(change: Change | null, newcomer?: Socket): void {
    const newcomers = newcomer ? [newcomer] : [];
    if (change) {
      // The alarm goes first: one that rings for nothing is harmless, but a saved move is final.
      this.#platform.wakeBy(nextWake(change.room ?? this.#world().room));
      this.#store.save(change);
      if (change.room) newcomers.push(...this.#sockets.followSecrets(change.room));
      if (change.pointer) this.#sockets.point(change.pointer);
    }
    const world = this.#world();
    this.#broadcast.show(world, change, newcomers);
    this.#bots.plan(world);
  }

  #run(by: PersonId, command: Command, network?: number): Refusal | null {
    const change = execute(this.#world(), by, command, network);
    if (isRefusal(change)) return change;
    this.#commit(change);
    return null;
  }

  /** People come and go even while nothing can be written. */
  #settle(newcomer?: Socket, decide: (world: World) => Change | null = passTime): void {
    const failed = this.#guarded(() => this.#commit(decide(this.#world()) ?? {}, newcomer));
    if (failed) this.#commit(null, newcomer);
  }

  #guarded<T>(task: () => T): T | Refusal {
    try {
      return task();
    } catch (error) {
      return reportFault(error, this.#platform.now());
    }
  }

  message(socket: Socket, frame: Frame): void {
    const tag = this.#sockets.tags.get(socket);
    if (!tag) return;
    const fatal = this.#guarded(() =>
      tag.person === undefined
        ? this.#greet(socket, tag, frame)
        : this.#answer(socket, tag.person, tag, frame),
    );
    if (fatal) this.closed(socket, fatal);
  }

  /** Returns the reason to close the socket, if there is one. */
  #answer(socket: Socket, person: PersonId | null, tag: Tag, frame: Frame): Refusal | null {
    const { room, now } = this.#world();
    const size = typeof frame === "string" ? frame.length : frame.byteLength;
    const pace = this.#throttle.take(person, now, size);
    if (size > LIMITS.hostFrame) return { code: "too-large" };
    if (pace === "close") return { code: "too-fast" };
    const message = parseFrame(
      frame,
      person && person === room.host ? LIMITS.hostFrame : LIMITS.frame,
    );
    const refusal = this.#guarded((): Refusal | null => {
      if (pace === "refuse") return { code: "too-fast" };
      if (isRefusal(message)) return message;
      if (message.type === "hello") {
        this.#settle(socket);
        return null;
      }
      if (person === null) return { code: "hello-first" };
      if (message.type === "react" && this.#reactions.take(person, now) !== "fine") {
        return { code: "too-fast" };
      }
      if (this.#sockets.sweep(room.host, socket)) this.#settle();
      const overdue = passTime(this.#world());
      if (overdue) this.#commit(overdue);
      return this.#run(person, message, tag.network);
    });
    const id = "id" in message ? message.id : undefined;
    if (refusal) send(socket, { type: "refused", id, ...refusal });
    else if (id) send(socket, { type: "ack", id });
    return null;
  }

  /** A socket's first frame either lets it in or closes it. */
  #greet(socket: Socket, tag: Tag, frame: Frame): Refusal | null {
    const hello = parseFrame(frame, LIMITS.frame);
    const problem = this.problem();
    if (tag.barredUntil && (problem || !isMember(this.#world().room, hello))) {
      return { code: "too-fast", retryAt: tag.barredUntil };
    }
    if (problem) return problem;
    if (isRefusal(hello)) return { code: hello.code };
    if (hello.type !== "hello") return { code: "hello-first" };
    // After a restart, the clock must stop for the empty room before it starts for this player.
    this.#sockets.sweep(this.#world().room.host);
    this.#settle();
    const world = this.#world();
    const entry = identify(world, hello, tag.network);
    if (isRefusal(entry)) {
      if (entry.code !== "name-needed" || !hello.wait || tag.waited) return entry;
      this.#sockets.accept(socket, { ...tag, waited: true });
      send(socket, { type: "refused", ...entry });
      return null;
    }
    const hostSeen = world.presence.hostAwaySince ?? world.now;
    this.#sockets.admit(socket, { ...tag, person: entry.id, hash: entry.hash, hostSeen });
    if (entry.room === world.room) this.#settle(socket);
    else
      this.#commit(
        { room: settleClock(entry.room, this.#sockets.presence(entry.room), world.now) },
        socket,
      );
    return null;
  }

  /** `barredUntil` is set while its address has tried too many wrong codes. */
  accept(socket: Socket, network?: number, barredUntil?: number): void {
    this.#sockets.accept(socket, { at: this.#platform.now(), network, barredUntil });
  }

  closed(socket: Socket, why?: Refusal): void {
    // A socket whose closing wakes the room may be missing from the platform's list.
    if (this.#sockets.recall(socket)?.person !== undefined) {
      this.#guarded(() => {
        const { room, presence, now } = this.#world();
        this.#sockets.part(socket, room.host, now, why);
        const hostSeen = presence.hostAwaySince ?? now;
        this.#settle(undefined, (world) =>
          this.#sockets.isEmpty() ? lastOneOut(world, hostSeen) : passTime(world),
        );
      });
    }
    if (this.#sockets.tags.has(socket) || !why) this.#sockets.drop(socket, why);
  }

  /**
   * Answers `expired` when the room is to be deleted, which a damaged room never is. Throws on a
   * failure that may pass, after telling the players, so that the alarm rings again.
   */
  alarm(): "expired" | "kept" {
    try {
      const room = this.#store.room();
      if (room && this.#platform.now() < expiresAt(room)) {
        this.#sockets.sweep(this.#world().room.host);
        this.#commit(passTime(this.#world()) ?? {});
        return "kept";
      }
      this.#store.readAll();
    } catch (error) {
      this.#sockets.warn(reportFault(error, this.#platform.now()));
      if (isDamage(error)) return "kept";
      throw error;
    }
    for (const socket of this.#sockets.tags.keys()) this.#sockets.drop(socket, UNKNOWN);
    return "expired";
  }

  create(settings: Settings, extras?: Extras): { created: boolean } | Refusal {
    return this.#guarded(() => {
      if (this.#store.exists()) return { created: false };
      const room = { ...newRoom(settings, this.#platform.now()), ...extras?.room };
      this.#commit({ room, words: extras?.words });
      return { created: true };
    });
  }

  template(): Template | Refusal {
    return this.problem() ?? this.#guarded(() => templateOf(this.#world()));
  }

  /** Why the room cannot be opened, if it cannot. */
  problem(): Refusal | null {
    return this.#guarded(() => {
      if (!this.#store.room()) return UNKNOWN;
      this.#store.chat();
      return null;
    });
  }

  replay(number: number): Replay | Refusal {
    const read = (): (Replay & { version: 1 }) | Refusal => {
      const replay = this.#store.replay(number);
      // Programs have always been sent a version with it, whatever format it is stored in.
      return replay ? { version: 1, ...replay } : { code: "unknown-game" };
    };
    return this.problem() ?? this.#guarded(read);
  }

  standings(): Standings | Refusal {
    return this.problem() ?? this.#guarded(() => standingsOf(this.#world()));
  }

  glance(secret: string): Glance | Refusal {
    return this.problem() ?? this.#guarded(() => glanceAt(this.#world(), secret));
  }

  replays(): { games: ReplaySummary[] } | Refusal {
    return this.problem() ?? this.#guarded(() => ({ games: this.#store.replays().map(summaryOf) }));
  }
}
