import { LIMITS } from "../protocol/limits.ts";
import type { Replay, ReplaySummary } from "../protocol/messages.ts";
import type { Refusal } from "../protocol/refusals.ts";
import type { Settings } from "../protocol/settings.ts";
import { newRoom } from "../room/create.ts";
import { Conversation } from "./conversation.ts";
import { isDamage, reportFault } from "./fault.ts";
import type { Platform, Socket } from "./platform.ts";
import { Roster, type Tag } from "./roster.ts";
import { Store } from "./store.ts";

const UNKNOWN: Refusal = { code: "unknown-room" };
const UNKNOWN_GAME: Refusal = { code: "unknown-game" };

/** Everything that can happen at one room code, free of Cloudflare's types. */
export class Hub {
  readonly #platform: Platform;
  readonly #store: Store;
  readonly #roster: Roster;
  #conversation: Conversation | undefined;

  constructor(platform: Platform) {
    this.#platform = platform;
    this.#store = new Store(platform.rows);
    this.#roster = new Roster(platform.sockets());
  }

  #open(): Conversation | undefined {
    const room = this.#store.room();
    if (room)
      this.#conversation ??= new Conversation(this.#platform, this.#store, this.#roster, room);
    return this.#conversation;
  }

  #guarded<T>(task: () => T): T | Refusal {
    try {
      return task();
    } catch (error) {
      return reportFault(error, this.#platform.now());
    }
  }

  create(settings: Settings): { created: boolean } | Refusal {
    return this.#guarded(() => {
      if (this.#store.exists()) return { created: false };
      const room = newRoom(settings, this.#platform.now());
      this.#platform.wakeBy(room.activeAt + LIMITS.roomLifeMs);
      this.#store.save({ room });
      return { created: true };
    });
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
    return this.problem() ?? this.#guarded(() => this.#store.replay(number) ?? UNKNOWN_GAME);
  }

  replays(): { games: ReplaySummary[] } | Refusal {
    return this.#guarded(() => {
      const room = this.#store.room();
      if (!room) return UNKNOWN;
      // One more than are kept, since the latest may still be in play.
      const games = Array.from({ length: LIMITS.replays + 1 }, (_, back) => room.games - back)
        .filter((number) => number > 0 && !this.#store.isReplayDamaged(number))
        .map((number) => this.#store.replay(number))
        .filter((replay) => replay !== null)
        .map(({ number, endedAt, deal, facts }) => {
          const outcome = facts.find((fact) => fact.type === "end")?.outcome ?? null;
          return { number, endedAt, mode: deal.mode, outcome };
        });
      return { games };
    });
  }

  accept(socket: Socket, network?: number): void {
    this.#roster.set(socket, { at: this.#platform.now(), network });
    const silent = (tag: Tag): boolean => tag.person === undefined;
    this.#roster.makeSpace(LIMITS.silentSockets, silent, { code: "timed-out" });
  }

  message(socket: Socket, frame: string | ArrayBuffer): void {
    const tag = this.#roster.tags.get(socket);
    if (!tag) return;
    const problem = this.#guarded(() => {
      const conversation = this.#open();
      conversation?.message(socket, tag, frame);
      return conversation ? null : UNKNOWN;
    });
    if (problem) this.#roster.drop(socket, problem);
  }

  closed(socket: Socket): void {
    // A socket whose closing wakes the room may be missing from the platform's list.
    const tag = this.#roster.recall(socket);
    if (tag?.person) this.#guarded(() => this.#open()?.part(socket));
    this.#roster.drop(socket);
  }

  /**
   * Answers `expired` when the room is to be deleted, which a damaged room never is. Throws on a
   * failure that may pass, after telling the players.
   */
  alarm(): "expired" | "kept" {
    try {
      const room = this.#store.room();
      if (room && this.#platform.now() < room.activeAt + LIMITS.roomLifeMs) {
        this.#open()?.alarm();
        return "kept";
      }
      this.#store.readAll();
    } catch (error) {
      this.#roster.warn(reportFault(error, this.#platform.now()));
      if (isDamage(error)) return "kept";
      throw error;
    }
    for (const socket of this.#roster.tags.keys()) this.#roster.drop(socket, UNKNOWN);
    return "expired";
  }
}
