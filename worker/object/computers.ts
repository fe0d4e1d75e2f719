import type { PersonId } from "../game/types.ts";
import { parseMessage } from "../protocol/parse.ts";
import { isRefusal, type Refusal } from "../protocol/refusals.ts";
import { isComputer } from "../room/people.ts";
import { view } from "../room/view.ts";
import { reportFault } from "./fault.ts";
import { dueIn, waitFor } from "./pace.ts";
import type { Platform } from "./platform.ts";
import type { Stage } from "./stage.ts";

/**
 * Lets computer players move when they are due. The waits are plain timers, which cost no row:
 * they are short, run only while a person is connected, and any later event starts them again.
 */
export class Computers {
  readonly #platform: Platform;
  readonly #stage: Stage;
  readonly #warn: (trouble: Refusal) => void;
  readonly #plans = new Map<PersonId, { situation: string; cancel: () => void }>();

  constructor(platform: Platform, stage: Stage, warn: (trouble: Refusal) => void) {
    this.#platform = platform;
    this.#stage = stage;
    this.#warn = warn;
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
      const cancel = this.#platform.later(waitFor(due, scene.room, this.#platform), () => {
        this.#move(computer.id, due.situation).catch((error) => {
          this.#plans.delete(computer.id);
          this.#warn(reportFault(error, this.#platform.now()));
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
    const refusal = this.#stage.run(id, command);
    if (refusal) this.#plans.delete(id);
    else this.plan();
    if (refusal?.code === "budget") this.#warn(refusal);
  }
}
