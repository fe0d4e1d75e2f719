import { setTimeout as sleep } from "node:timers/promises";
import { expect } from "vitest";
import { Client, newSecret } from "../support/client.ts";

const PATIENCE_MS = 90_000;

/** A player on a bad connection, who sends each command until it is answered. */
export class Player {
  /** Tasks share one socket: a second could trail the first, which would look like a lost move. */
  #joining = null;
  #secret = newSecret();
  #sent = 0;
  /** The furthest game and step that this player has been shown. */
  #furthest = 0;

  constructor(name, { server, code, random, tally }) {
    Object.assign(this, { name, server, code, random, tally });
  }

  /** Runs a task on a live socket, and again on a new one whenever that socket dies. */
  async #online(task) {
    for (const limit = Date.now() + PATIENCE_MS; Date.now() < limit; await sleep(20)) {
      if (this.server.url) this.#joining ??= this.#connect();
      const joining = this.#joining;
      let client = null;
      try {
        client = await joining;
        if (client) return await task(client);
      } catch (error) {
        if (!/Closed|ECONN|EPIPE|socket hang up/.test(String(error))) throw error;
        expect(client?.closed ?? null).toBeNull();
        if (this.#joining === joining) this.#joining = null;
      }
    }
    throw new Error(`${this.name} never got through`);
  }

  async #connect() {
    const hello = { name: this.name, secret: this.#secret };
    const client = await Client.join(this.server.url, this.code, hello);
    expect(client.closed).toBeNull();
    const progress = () => client.view.room.games * 1000 + (client.view.game?.step ?? 0);
    expect(progress(), "a move that was shown is gone").toBeGreaterThanOrEqual(this.#furthest);
    client.socket.on("message", () => {
      this.#furthest = Math.max(this.#furthest, progress());
    });
    this.tally.connections++;
    return client;
  }

  sync() {
    return this.#online((client) => client.sync());
  }

  /** The view built from every update, beside the one that the room holds now. */
  compare() {
    return this.#online(async (client) => {
      const held = { ...(await client.sync()), chat: client.chat };
      const hello = { secret: this.#secret };
      const tab = await Client.join(client.socket.url.match(/^ws:\/\/[^/]+/)[0], this.code, hello);
      await tab.close();
      return { held, fresh: { ...tab.view, chat: tab.chat } };
    });
  }

  /** Resolves with whether the command was accepted. Every answer to it must agree. */
  async send(draft) {
    const id = `${this.name}-${this.#sent++}`;
    const frame = JSON.stringify({ ...draft, id });
    const verdicts = new Set();
    let tries = 0;
    await this.#online(async (client) => {
      const luck = this.random();
      const copies = luck < 0.15 ? 2 : 1;
      if (tries++) this.tally.resends++;
      if (copies > 1) this.tally.doubles++;
      const from = client.messages.length;
      const answers = () => client.messages.slice(from).filter((message) => message.id === id);
      for (let copy = 0; copy < copies; copy++) client.socket.send(frame);
      if (luck > 0.92 && client.socket.readyState === client.socket.OPEN) {
        // Half of the drops come after the room has answered, as if the answer had been lost.
        if (luck > 0.96) await client.until(() => answers().length);
        this.tally.drops++;
        await client.close("terminate");
        for (const { type } of answers()) verdicts.add(type);
        throw new Error("Closed");
      }
      await client.until(() => answers().length === copies);
      for (const { type, code } of answers()) {
        verdicts.add(type);
        if (type === "refused") expect(code, frame).toBe("stale");
      }
    });
    expect(verdicts.size, frame).toBe(1);
    return verdicts.has("ack");
  }
}
