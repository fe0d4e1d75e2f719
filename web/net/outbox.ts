import type { Problem } from "./api.ts";

/** How long a command waits out an outage before it is reported as failed. */
const PATIENCE_MS = 15_000;

/**
 * A room that cannot write to its disk has no way to say so: the runtime drops every socket
 * instead. This many drops in a row, each on the heels of the same frame, are taken to mean that.
 */
export const FATAL_DROPS = 3;

interface Unanswered {
  frame: string;
  drops: number;
  settle(problem: Problem | null): void;
}

/** The commands that the room has not answered yet. */
export class Outbox {
  private readonly commands = new Map<string, Unanswered>();

  get frames(): string[] {
    return [...this.commands.values()].map(({ frame }) => frame);
  }

  /** Gives the answer, or what `trouble` says once the command has waited too long. */
  add(id: string, frame: string, trouble: () => Problem): Promise<Problem | null> {
    return new Promise((resolve) => {
      const timer = setTimeout(() => settle(trouble()), PATIENCE_MS + frame.length / 20);
      const settle = (problem: Problem | null): void => {
        clearTimeout(timer);
        this.commands.delete(id);
        resolve(problem);
      };
      this.commands.set(id, { frame, drops: 0, settle });
    });
  }

  answer(id: string, problem: Problem | null): void {
    this.commands.get(id)?.settle(problem);
  }

  /** The room dropped a socket on which all of these had been sent. */
  dropped(): void {
    for (const command of this.commands.values()) {
      if (++command.drops === FATAL_DROPS) command.settle({ code: "storage-failed" });
    }
  }

  fail(problem: Problem): void {
    for (const { settle } of this.commands.values()) settle(problem);
  }
}
