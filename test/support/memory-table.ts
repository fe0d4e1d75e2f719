import { MODES } from "../../worker/game/modes/index.ts";
import { rivalOf } from "../../worker/game/types.ts";
import { MemoryRoom } from "./memory-room.ts";

/** Clues whose verdict does not depend on the board. */
export const FINE = "wuzzle";
export const SUSPECT = "Q.Z.X.";

/** A room with a host who watches, a TV, and one person in each seat, named after it. */
export class Table extends MemoryRoom {
  at = {};

  constructor(settings = {}, options = {}) {
    super(settings, options);
    this.host = this.join("host");
    this.tv = this.watchOnTv();
    for (const seat of MODES[settings.mode ?? "classic"].seats) {
      this.at[seat] = this.join(seat);
      this.at[seat].must("sit", { seat });
    }
  }

  get game() {
    return this.tv.view.game;
  }

  get room() {
    return this.tv.view.room;
  }

  /** The team on turn. Where either side may act, red's key is the one in use. */
  get team() {
    return this.game?.team ?? "red";
  }

  get giver() {
    return this.at[`${this.team}-spymaster`] ?? this.at[`${this.team}-side`];
  }

  get rival() {
    return this.at[`${rivalOf(this.team)}-spymaster`];
  }

  get guesser() {
    const { at, team } = this;
    return at[`${team}-operative`] ?? at["shared-operative"] ?? at[`${rivalOf(team)}-side`];
  }

  /** An uncovered card. In Two keys, "agent/bystander" names it on the red key, then the blue. */
  card(kind) {
    const { keys } = this.stored().match.deal;
    const identity = { own: this.team, rival: rivalOf(this.team) }[kind] ?? kind;
    const judge = this.team === "blue" ? keys.at(-1) : keys[0];
    const card = this.game.cards.findIndex(
      (each, at) =>
        !each.identity &&
        !each.missed?.includes(this.team) &&
        [judge[at], keys.map((key) => key[at]).join("/")].includes(identity),
    );
    if (card < 0) throw new Error(`No ${kind} is left`);
    return card;
  }

  /** Plays steps such as "clue 2, own x2, stop". Any other step is a kind of card to guess. */
  play(script) {
    for (const step of script.split(", ").filter(Boolean)) {
      const [, move, times = 1] = step.match(/^(.*?)(?: x(\d+))?$/);
      for (let done = 0; done < times; done++) this.#step(...move.split(" "));
    }
    return this;
  }

  #step(move, detail) {
    const number = detail === "unlimited" ? detail : Number(detail ?? 1);
    const steps = {
      clue: () => this.giver.must("clue", { word: FINE, number }),
      stop: () => this.guesser.must("stop"),
      cover: () => this.giver.must("cover", { card: this.card(detail) }),
      challenge: () => this.rival.must("challenge"),
      withdraw: () => this.rival.must("withdraw"),
      concede: () => this.giver.must("concede"),
      admit: () => this.giver.must("admit"),
      miss: () => this.play("clue, bystander"),
      wait: () => this.wait(number * 1000),
    };
    if (steps[move]) steps[move]();
    else this.guesser.must("guess", { card: this.card(move) });
  }
}

/** A game that has just been dealt, and that blue does not start. */
export function startGame(settings = {}, options = {}) {
  for (let seed = 1; ; seed++) {
    const table = new Table(settings, { ...options, seed });
    table.host.must("start");
    if (table.game.starter !== "blue") return table;
  }
}
