import { randomBytes } from "node:crypto";
import { Client } from "../support/client.ts";
import { createRoom } from "../support/server.ts";
import { Crowd, SOCKET_OPTIONS } from "./crowd.ts";
import { endless, nameAt, seatAt } from "./script.ts";

/** People seated in a real room, which they reached by the real routes. */
export class Party {
  #crowd;
  #commands = endless(this);

  constructor(code, clients) {
    this.code = code;
    this.view = clients[0].view;
    this.#crowd = new Crowd(clients.map(({ socket }) => socket));
  }

  static async open(url, size = 8, settings = {}) {
    const code = await createRoom(url, settings);
    const clients = [];
    while (clients.length < size) {
      const hello = { name: nameAt(clients.length) };
      clients.push(await Client.join(url, code, hello, SOCKET_OPTIONS));
    }
    for (const client of clients) await client.until(({ room }) => room.people.length === size);
    const party = new Party(code, clients);
    for (let by = 0; by < size; by++) await party.send({ by, type: "sit", seat: seatAt(by) });
    return party;
  }

  /** Throws unless the command is acknowledged and everybody is shown the same step. */
  async send({ by, ...command }) {
    const text = JSON.stringify({ ...command, id: randomBytes(4).toString("hex") });
    const result = await this.#crowd.exchange(by, text, true);
    const { type, ...parts } = JSON.parse(result.frames[0]);
    if (type === "view") Object.assign(this.view, parts);
    const step = `"step":${this.view.game?.step},`;
    const shown = !("step" in command) || result.frames.every((frame) => frame.includes(step));
    if (!shown || !result.answer.includes('"ack"')) throw new Error(`${text}: ${result.answer}`);
    return result;
  }

  /** Plays up to the next guess, which it returns unsent. */
  async nextGuess() {
    for (;;) {
      const command = this.#commands.next().value;
      if (command.type === "guess") return command;
      await this.send(command);
    }
  }

  close() {
    return this.#crowd.close();
  }
}
