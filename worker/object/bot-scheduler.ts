/** When a computer player moves: soon, but never so soon that it takes a choice from a person. */

import type { PersonId } from "../game/types.ts";
import type { Command, CommandType } from "../protocol/commands.ts";
import { parseMessage } from "../protocol/parse.ts";
import { isRefusal, type Refusal } from "../protocol/refusals.ts";
import { turnDeadline } from "../room/clock.ts";
import { allowedCommands } from "../room/execute.ts";
import type { World } from "../room/handler.ts";
import { type Live, liveGame } from "../room/match.ts";
import { isComputer } from "../room/people.ts";
import type { Person, Room } from "../room/stored.ts";
import { view } from "../room/view.ts";
import { reportFault } from "../storage/fault.ts";
import type { Platform } from "./platform.ts";

const MOVES: CommandType[] = ["clue", "cover", "guess"];

const PACES = {
  usual: 1,
  /** Nothing has happened yet that people need time to take in. */
  opening: 0,
  /** Its move would end the chance to ask for a take-back, or to be given one. */
  undoOpen: 3,
  undoAsked: 8,
  /** In sudden death either side may guess, so it leaves people time to go first. */
  suddenDeath: 4,
  /** Once a turn, for a teammate who may only be refreshing. */
  mateAway: 8,
};

interface Due {
  /** Changes whenever the computer should think afresh. */
  situation: string;
  paces: number;
}

function pacesFor({ room, presence }: World, { match, game }: Live, mateAway: boolean): number {
  if (match.undo?.declined === false) return PACES.undoAsked;
  if (mateAway && !game.guesses) return PACES.mateAway;
  if (game.phase === "sudden") return PACES.suddenDeath;
  if (game.phase === "clue" && match.facts.every(({ type }) => type === "turn"))
    return PACES.opening;
  const mayAsk = (me: Person): boolean =>
    presence.connected.has(me.id) && allowedCommands({ room, presence, me }).includes("ask-undo");
  return game.phase !== "guess" && room.people.some(mayAsk) ? PACES.undoOpen : PACES.usual;
}

/** Null unless the computer has a move to make. */
function dueIn(world: World, me: Person): Due | null {
  const { room, presence } = world;
  const live = liveGame(room);
  if (!live || live.match.held || !presence.connected.size) return null;
  if (!allowedCommands({ room, presence, me }).some((type) => MOVES.includes(type))) return null;
  const mates = room.people.filter((each) => each.seat === me.seat && !isComputer(each));
  const here = mates.some((mate) => presence.connected.has(mate.id));
  const paces = pacesFor(world, live, mates.length > 0 && !here);
  return { situation: [room.games, live.match.facts.length, me.seat, here, paces].join(), paces };
}

/** In milliseconds. It never spends more than a third of what a timer has left. */
function waitFor({ paces }: Due, room: Room, platform: Platform): number {
  const left = (turnDeadline(room) ?? Infinity) - platform.now();
  return Math.max(0, Math.min(paces * platform.computerPaceMs, left / 3));
}

interface Server {
  world(): World;
  run(by: PersonId, command: Command): Refusal | null;
  warn(trouble: Refusal): void;
}

/**
 * Lets computer players move when they are due. The waits are plain timers, which cost no row:
 * they are short, run only while a person is connected, and any later event starts them again.
 */
export class BotScheduler {
  readonly #platform: Platform;
  readonly #server: Server;
  readonly #plans = new Map<PersonId, { situation: string; cancel: () => void }>();

  constructor(platform: Platform, server: Server) {
    this.#platform = platform;
    this.#server = server;
  }

  /** Call after every event. */
  plan(world: World): void {
    const computers = world.room.people.filter(isComputer);
    for (const [id, { cancel }] of this.#plans) {
      if (computers.some((each) => each.id === id)) continue;
      cancel();
      this.#plans.delete(id);
    }
    for (const computer of computers) {
      const due = dueIn(world, computer);
      const old = this.#plans.get(computer.id);
      if (old?.situation === due?.situation) continue;
      old?.cancel();
      this.#plans.delete(computer.id);
      if (!due) continue;
      const cancel = this.#platform.later(waitFor(due, world.room, this.#platform), () => {
        this.#move(computer.id, due.situation).catch((error) => {
          this.#plans.delete(computer.id);
          this.#server.warn(reportFault(error, this.#platform.now()));
        });
      });
      this.#plans.set(computer.id, { situation: due.situation, cancel });
    }
  }

  async #move(id: PersonId, situation: string): Promise<void> {
    const decide = await this.#platform.mind(this.#server.world().room.settings.language);
    if (this.#plans.get(id)?.situation !== situation) return;
    const { room, presence } = this.#server.world();
    const draft = decide(view(room, presence, id));
    // Its command goes through the same checks as anybody's.
    const command = draft && parseMessage({ ...draft, id: "computer" });
    if (!command || isRefusal(command) || command.type === "hello") return;
    if (this.#server.run(id, command)) this.#plans.delete(id);
  }
}
