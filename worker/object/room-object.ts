import { DurableObject } from "cloudflare:workers";
import { loadMind } from "../bots/load.ts";
import { computerPaceOf, type Env, ratesOf } from "../env.ts";
import { addressOf } from "../http/address-limit.ts";
import { refusalResponse } from "../http/responses.ts";
import { PING, PONG, type Replay, type ReplaySummary } from "../protocol/messages.ts";
import type { Refusal } from "../protocol/refusals.ts";
import type { Settings } from "../protocol/settings.ts";
import { secureRandom } from "../secure-random.ts";
import { Alarm } from "./alarm.ts";
import { Hub } from "./hub.ts";
import { networkOf } from "./network.ts";
import type { Platform } from "./platform.ts";
import { sqlRows } from "./sql-rows.ts";

/** Adapts a Durable Object to the hub. Its class name is part of every deployment's storage. */
export class RoomObject extends DurableObject<Env> {
  #hub: Hub;
  readonly #alarm: Alarm;

  constructor(ctx: DurableObjectState, env: Env) {
    super(ctx, env);
    ctx.setWebSocketAutoResponse(new WebSocketRequestResponsePair(PING, PONG));
    this.#alarm = new Alarm(ctx.storage);
    ctx.blockConcurrencyWhile(() => this.#alarm.load());
    this.#hub = new Hub(this.platform());
  }

  /** Called during construction. Tests and the benchmark override it to watch or break a part. */
  protected platform(): Platform {
    const { ctx, env } = this;
    return {
      rows: sqlRows(ctx.storage),
      rates: ratesOf(env),
      random: secureRandom,
      now: () => Date.now(),
      sockets: () => ctx.getWebSockets(),
      lastPing: (socket) =>
        ctx.getWebSocketAutoResponseTimestamp(socket as WebSocket)?.getTime() ?? null,
      wakeBy: (time) => this.#alarm.wakeBy(time),
      computerPaceMs: computerPaceOf(env),
      mind: loadMind,
      later(ms, task) {
        const timer = setTimeout(task, ms);
        return () => clearTimeout(timer);
      },
    };
  }

  create(settings: Settings): { created: boolean } | Refusal {
    return this.#hub.create(settings);
  }

  status(): { open: true } | Refusal {
    return this.#hub.problem() ?? { open: true };
  }

  replays(): { games: ReplaySummary[] } | Refusal {
    return this.#hub.replays();
  }

  replay(number: number): Replay | Refusal {
    return this.#hub.replay(number);
  }

  override fetch(request: Request): Response {
    const problem = this.#hub.problem();
    if (problem) return refusalResponse(problem);
    const { 0: client, 1: server } = new WebSocketPair();
    this.ctx.acceptWebSocket(server);
    this.#hub.accept(server, networkOf(addressOf(request)));
    return new Response(null, { status: 101, webSocket: client });
  }

  override webSocketMessage(socket: WebSocket, frame: string | ArrayBuffer): void {
    this.#hub.message(socket, frame);
  }

  override webSocketClose(socket: WebSocket): void {
    this.#hub.closed(socket);
  }

  override webSocketError(socket: WebSocket): void {
    this.#hub.closed(socket);
  }

  override alarm(info?: AlarmInvocationInfo): Promise<void> {
    return this.#alarm.ring(info?.retryCount ?? 0, async () => {
      if (this.#hub.alarm() === "kept") return;
      await this.ctx.storage.deleteAll();
      this.#hub = new Hub(this.platform());
    });
  }
}
