import { useLayoutEffect, useState } from "preact/hooks";

/** A value that components can watch. */
export class Signal<T> {
  value: T;
  private readonly watchers = new Set<(value: T) => void>();

  constructor(value: T) {
    this.value = value;
  }

  set(value: T): void {
    this.value = value;
    for (const watcher of this.watchers) watcher(value);
  }

  watch(watcher: (value: T) => void): () => void {
    this.watchers.add(watcher);
    return () => this.watchers.delete(watcher);
  }
}

export function useSignal<T>(signal: Signal<T>): T {
  const [, show] = useState(signal.value);
  useLayoutEffect(() => signal.watch(show), [signal]);
  return signal.value;
}
