import { DurableObject } from "cloudflare:workers";
import { loadMind, unknownWords } from "../bots/load.ts";
import { PING, PONG, type Replay, type ReplaySummary } from "../protocol/messages.ts";
import { isRefusal, type Refusal } from "../protocol/refusals.ts";
import { refusalResponse } from "../protocol/responses.ts";
import type { Settings } from "../protocol/settings.ts";
import type { Glance, Standings } from "../protocol/standings.ts";
import type { Extras, Template } from "../room/life.ts";
import { sqlRows } from "../storage/sql-rows.ts";
import { Alarm } from "./alarm.ts";
import { computerPaceOf, type Env, ratesOf } from "./env.ts";
import type { Platform } from "./platform.ts";
import { RoomServer } from "./room-server.ts";
import { secureRandom } from "./secure-random.ts";
import { networkOf } from "./sockets.ts";

/** Adapts a Durable Object to the room server. Its class name is part of every deployment's storage. */
export class RoomObject extends DurableObject<Env> {
  #server: RoomServer;
  readonly #alarm: Alarm;

  constructor(ctx: DurableObjectState, env: Env) {
    super(ctx, env);
    ctx.setWebSocketAutoResponse(new WebSocketRequestResponsePair(PING, PONG));
    this.#alarm = new Alarm(ctx.storage);
    ctx.blockConcurrencyWhile(() => this.#alarm.load());
    this.#server = new RoomServer(this.platform());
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

  create(settings: Settings, extras?: Extras): { created: boolean } | Refusal {
    return this.#server.create(settings, extras);
  }

  template(): Template | Refusal {
    return this.#server.template();
  }

  status(): { open: true } | Refusal {
    return this.#server.problem() ?? { open: true };
  }

  /** It runs here since opening the associations takes more CPU than a Worker's request may. */
  async unknownWords(): Promise<{ words: string[] } | Refusal> {
    const template = this.#server.template();
    if (isRefusal(template)) return template;
    const list = template.extras?.words?.words ?? [];
    return { words: await unknownWords(template.settings.language, list) };
  }

  standings(): Standings | Refusal {
    return this.#server.standings();
  }

  glance(secret: string): Glance | Refusal {
    return this.#server.glance(secret);
  }

  replays(): { games: ReplaySummary[] } | Refusal {
    return this.#server.replays();
  }

  replay(number: number): Replay | Refusal {
    return this.#server.replay(number);
  }

  /** The Worker says in the query where the socket comes from, and whether that is barred. */
  override fetch(request: Request): Response {
    const query = new URL(request.url).searchParams;
    const barredUntil = Number(query.get("barredUntil")) || undefined;
    // A barred address must not learn whether the room exists.
    const problem = barredUntil ? null : this.#server.problem();
    if (problem) return refusalResponse(problem);
    const { 0: client, 1: server } = new WebSocketPair();
    this.ctx.acceptWebSocket(server);
    this.#server.accept(server, networkOf(query.get("address") ?? ""), barredUntil);
    return new Response(null, { status: 101, webSocket: client });
  }

  override webSocketMessage(socket: WebSocket, frame: string | ArrayBuffer): void {
    this.#server.message(socket, frame);
  }

  override webSocketClose(socket: WebSocket): void {
    this.#server.closed(socket);
  }

  override webSocketError(socket: WebSocket): void {
    this.#server.closed(socket);
  }

  override alarm(info?: AlarmInvocationInfo): Promise<void> {
    return this.#alarm.ring(info?.retryCount ?? 0, async () => {
      if (this.#server.alarm() === "kept") return;
      await this.ctx.storage.deleteAll();
      this.#server = new RoomServer(this.platform());
    });
  }
}
