import assert from "node:assert/strict";
import { Table } from "../../support/memory-table.ts";
import { pick, seeded } from "../../support/seeded.ts";
import {
  checkAwaited,
  checkOffers,
  checkReplay,
  checkRoomPart,
  checkSecrets,
  probe,
} from "./checks.ts";
import { canProgress, fieldsFor } from "./moves.ts";
import { UPSETS } from "./upsets.ts";

const MOST_EVENTS = 3000;
const REQUESTS = ["ask-undo", "answer-undo", "answer-consult"];

function randomSettings(fixed, random) {
  const timer = { clue: 60, guess: 30, firstClue: 30, enforce: random() < 0.7 };
  return {
    ...fixed,
    language: pick(["es", "en"], random),
    spoken: random() < 0.25,
    timer: pick([null, timer], random),
    rules: { expert: random() < 0.7 },
  };
}

/** One game of random moves and upsets, checked after each. Nobody ever sends `end-game`. */
export class RandomGame extends Table {
  browsers = [this.host, ...Object.values(this.at)];

  constructor(fixed, seed, mind) {
    super(randomSettings(fixed, seeded(`settings ${seed}`)), { seed, mind });
    this.computers = Boolean(mind);
    for (const client of [this.tv, ...this.browsers]) client.keysSeen = new Set();
    for (const seat of this.computers ? this.room.seats : []) {
      if (this.random() < 0.5) continue;
      this.at[seat].must("sit", { seat: null });
      this.host.must("add-computer", { seat });
    }
    this.host.must("start");
    this.keys = this.stored().match.deal.keys;
  }

  get present() {
    return this.browsers.filter((client) => client.online);
  }

  arrive() {
    const client = Object.assign(this.join("Eva"), { keysSeen: new Set() });
    this.browsers.push(client);
    return client;
  }

  bringBack(client) {
    if (!client.online) client.connect({ name: "Eva", again: true });
  }

  async playOut() {
    const shown = [];
    for (let event = 0; !this.game.outcome; event++) {
      assert(event < MOST_EVENTS, "the game does not end");
      checkSecrets(this);
      checkAwaited(this);
      if (event % 16 === 8) checkRoomPart(this);
      if (event % 32 === 16) shown.push([this.stored().match.facts.length, this.game]);
      if (this.present.some(canProgress)) await this.#event();
      else if (!(await this.think())) this.#rescue();
    }
    this.restart();
    const replay = this.server.replay(1);
    checkReplay(replay, [...shown, [replay.facts.length, this.game]]);
    return replay.facts;
  }

  async #event() {
    const { present, random } = this;
    const someone = pick(present, random);
    const dice = random();
    if (random() < 0.25) checkOffers(this, someone);
    // Left to chance, a request would nearly always lapse before anybody answered it.
    const request = pick(REQUESTS, random);
    const party = present.find((client) => client.view.you.can.includes(request));
    if (party && random() < 0.5) party.must(request, fieldsFor(this, party, request));
    else if (this.tasks.size && random() < 0.3) await this.think();
    else if (dice < 0.15) probe(this, someone);
    else if (dice < 0.25) {
      const host = present.find((client) => client.id === this.room.host);
      pick(Object.values(UPSETS), random)(this, someone, host);
    } else {
      const actor = dice < 0.4 ? someone : pick(present.filter(canProgress), random);
      const { can } = actor.view.you;
      const main = can.find((type) => ["cover", "clue", "guess"].includes(type));
      const type = main && random() < 0.7 ? main : pick(can, random);
      if (type) actor.must(type, fieldsFor(this, actor, type));
    }
  }

  /** Nobody present can move. There must be a plain reason, which a host can always remove. */
  #rescue() {
    const { people, seats } = this.room;
    const lacking = seats.filter((seat) => !people.some((p) => p.seat === seat && p.connected));
    // Computers wait during a pause and while no person is here, and never settle a challenge.
    const waiting = this.stored().match.held || this.game.challenged || !this.present.length;
    const blocked = lacking.length || (this.computers && waiting);
    assert(blocked, "everybody is here and nobody can move");
    let host = this.present.find((client) => client.id === this.room.host);
    if (!host) {
      host = this.present[0] ?? this.arrive();
      this.wait(60_000);
      if (host.id !== this.room.host) host.must("take-over");
    }
    if (this.game.outcome) return;
    if (host.view.you.can.includes("resume")) host.must("resume");
    for (const seat of lacking) host.must("assign", { person: this.arrive().id, seat });
    assert(this.present.some(canProgress) || this.tasks.size, "not even the host can help");
  }
}
