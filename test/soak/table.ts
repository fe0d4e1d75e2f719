import { setTimeout as sleep } from "node:timers/promises";
import { expect } from "vitest";
import { MODES } from "../../worker/game/modes/index.ts";
import { ROLES } from "../../worker/game/seats.ts";
import { LIMITS } from "../../worker/protocol/limits.ts";
import { chooseMove, syncAll } from "../server/rig/table.ts";
import { Player } from "./player.ts";

/** One room, with two people in each seat that takes two, and a ledger of what it acknowledged. */
export class Table {
  #players = [];
  #games = [];
  #lines = [];

  constructor(mode, world) {
    Object.assign(this, { mode, world });
  }

  async seat() {
    const { seats } = MODES[this.mode];
    for (const seat of [...seats, ...seats.filter((each) => !ROLES[each].single)]) {
      const player = new Player(`p${this.#players.length}`, this.world);
      expect(await player.send({ type: "sit", seat })).toBe(true);
      this.#players.push(player);
    }
  }

  async playGame() {
    const { tally } = this.world;
    const ledger = [];
    // Two players call the rematch at once, and one game must come of it.
    const start = { type: "start", game: this.#games.length, rotate: true };
    const callers = this.#players.slice(0, this.#games.length ? 2 : 1);
    const started = await Promise.all(callers.map((player) => player.send(start)));
    expect(started.filter(Boolean)).toHaveLength(1);
    this.#games.push(ledger);
    for (;;) {
      const views = await syncAll(this.#players);
      if (views[0].game.outcome) break;
      await Promise.all([this.#move(views, ledger), this.#chat()]);
    }
    await this.#checkGame(this.#games.length);
    tally.games[this.mode]++;
  }

  async #move(views, ledger) {
    const { random, tally } = this.world;
    const { number, step, team } = views[0].game;
    const key = views.find(({ you }) => ROLES[you.seat].gives === team)?.key;
    const moves = views
      .map((view, index) => [this.#players[index], view.you.id, chooseMove(view, random, key)])
      .filter(([, , move]) => move)
      .slice(0, random() < 0.4 ? 2 : 1);
    if (moves.length > 1) tally.races++;
    const accepted = await Promise.all(
      moves.map(([player, , move]) => player.send({ ...move, game: number, step })),
    );
    const winners = moves.filter((_, index) => accepted[index]);
    expect(winners, `game ${number}, step ${step}`).toHaveLength(1);
    const [[, by, { type, card }]] = winners;
    ledger.push({ step, type, by, card });
    tally.moves++;
  }

  async #chat() {
    const { random, tally } = this.world;
    if (random() > 0.1) return;
    const text = `line ${this.#lines.length}`;
    expect(await random.pick(this.#players).send({ type: "chat", text })).toBe(true);
    this.#lines.push(text);
    tally.lines++;
  }

  /** The stored game holds exactly the acknowledged moves, each at its step. */
  async #checkGame(number) {
    const { facts } = await this.#replay(number);
    const stored = facts
      .map(({ type, by, card }, step) => ({ step, type, by, card }))
      .filter(({ by }) => by);
    expect(stored).toEqual(this.#games[number - 1]);
  }

  async #replay(number) {
    const { server, code } = this.world;
    for (let tries = 0; tries < 900; tries++, await sleep(100)) {
      const url = `${server.url}/api/rooms/${code}/games/${number}`;
      const replay = await fetch(url)
        .then((response) => response.json())
        .catch(() => null);
      if (replay) return replay;
    }
    throw new Error("The server never came back");
  }

  /** Call once the killing has stopped. */
  async checkEnd() {
    const games = this.#games.length;
    for (let n = Math.max(1, games - LIMITS.replays + 1); n <= games; n++) await this.#checkGame(n);
    await syncAll(this.#players);
    for (const player of this.#players) {
      const { held, fresh } = await player.compare();
      expect(held.chat.map(({ text }) => text).slice(-LIMITS.chatLines)).toEqual(
        this.#lines.slice(-LIMITS.chatLines),
      );
      expect({ ...held, chat: held.chat.slice(-LIMITS.chatLines) }).toEqual(fresh);
      expect(fresh.room.people).toHaveLength(this.#players.length);
      expect(Object.values(fresh.room.score).reduce((a, b) => a + b)).toBe(games);
    }
  }
}
