import type { PersonId } from "../game/types.ts";
import type { CommandType } from "../protocol/commands.ts";
import { parseMessage } from "../protocol/parse.ts";
import { isRefusal } from "../protocol/refusals.ts";
import { allowedCommands } from "../room/execute.ts";
import { liveGame } from "../room/match.ts";
import { isComputer } from "../room/people.ts";
import type { Person } from "../room/types.ts";
import { view } from "../room/view.ts";
import type { Platform } from "./platform.ts";
import type { Scene } from "./scene.ts";
import type { Stage } from "./stage.ts";

const MOVES: CommandType[] = ["clue", "cover", "guess"];

/** How many paces a computer waits for a teammate who is away, and may only be refreshing. */
const PATIENCE = 8;

/** In sudden death either side may guess, so it leaves people time to go first. */
const SUDDEN_DEATH = 4;

/** Null unless the computer is due. `situation` changes whenever it should think afresh. */
function dueIn({ room, presence }: Scene, me: Person): { situation: string; paces: number } | null {
  const live = liveGame(room);
  if (!live || live.match.held || !presence.connected.size) return null;
  if (!allowedCommands({ room, presence, me }).some((type) => MOVES.includes(type))) return null;
  const mates = room.people.filter((each) => each.seat === me.seat && !isComputer(each));
  const here = mates.some((mate) => presence.connected.has(mate.id));
  const usual = live.game.phase === "sudden" ? SUDDEN_DEATH : 1;
  const paces = mates.length && !here ? PATIENCE : usual;
  return { situation: [room.games, live.match.facts.length, me.seat, here, paces].join(), paces };
}

/**
 * Lets computer players move when they are due. The waits are plain timers, which cost no row:
 * they are short, run only while a person is connected, and any later event starts them again.
 */
export class Computers {
  readonly #platform: Platform;
  readonly #stage: Stage;
  readonly #onFault: (error: unknown) => void;
  readonly #plans = new Map<PersonId, { situation: string; cancel: () => void }>();

  constructor(platform: Platform, stage: Stage, onFault: (error: unknown) => void) {
    this.#platform = platform;
    this.#stage = stage;
    this.#onFault = onFault;
  }

  /** Call after every event. */
  plan(): void {
    const { scene } = this.#stage;
    for (const computer of scene.room.people.filter(isComputer)) {
      const due = dueIn(scene, computer);
      const old = this.#plans.get(computer.id);
      if (old?.situation === due?.situation) continue;
      old?.cancel();
      this.#plans.delete(computer.id);
      if (!due) continue;
      const cancel = this.#platform.later(due.paces * this.#platform.computerPaceMs, () => {
        this.#move(computer.id, due.situation).catch((error) => {
          this.#plans.delete(computer.id);
          this.#onFault(error);
        });
      });
      this.#plans.set(computer.id, { situation: due.situation, cancel });
    }
  }

  async #move(id: PersonId, situation: string): Promise<void> {
    const decide = await this.#platform.mind(this.#stage.scene.room.settings.language);
    if (this.#plans.get(id)?.situation !== situation) return;
    const { room, presence } = this.#stage.scene;
    const draft = decide(view(room, presence, id));
    // Its command goes through the same checks as anybody's.
    const command = draft && parseMessage({ ...draft, id: "computer" });
    if (!command || isRefusal(command) || command.type === "hello") return;
    if (this.#stage.run(id, command)) this.#plans.delete(id);
    else this.plan();
  }
}
