import { nextUtcDay } from "../protocol/limits.ts";
import { reportFault } from "../storage/fault.ts";

/** Cloudflare rings a failed alarm six more times, over about two minutes. */
const LAST_RETRY = 5;

/** An object's one alarm. Setting it costs a row, so it only ever moves earlier. */
export class Alarm {
  readonly #storage: DurableObjectStorage;
  #at = Infinity;
  #ringing = false;

  constructor(storage: DurableObjectStorage) {
    this.#storage = storage;
  }

  async load(): Promise<void> {
    this.#at = (await this.#storage.getAlarm().catch(() => null)) ?? Infinity;
  }

  wakeBy(time: number): void {
    if (this.#at <= time) return;
    this.#at = time;
    if (this.#ringing) return;
    this.#storage.setAlarm(time).catch((error) => {
      this.#at = Infinity;
      reportFault(error, Date.now());
    });
  }

  /** A new alarm cancels the retry of a failed one, so none is set until the task has succeeded. */
  async ring(retries: number, task: () => Promise<void>): Promise<void> {
    this.#at = Infinity;
    this.#ringing = true;
    try {
      await task();
    } catch (error) {
      // With the retries used up, a room with no alarm would never be deleted.
      this.#at = retries < LAST_RETRY ? Date.now() : nextUtcDay(Date.now());
      if (retries < LAST_RETRY) throw error;
    } finally {
      this.#ringing = false;
    }
    if (this.#at !== Infinity) await this.#storage.setAlarm(this.#at);
  }
}
