import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { path } from "../route.ts";
import { Signal, useSignal } from "../signal.ts";
import { GiveUp, lazy } from "../ui/lazy.tsx";
import type { SheetName } from "./sheet-list.tsx";

const NamedSheet = lazy(
  async () => (await import("./sheet-list.tsx")).NamedSheet,
  "menu",
  "memory",
);

export const openSheet = new Signal<SheetName | null>(null);

export const closeSheet = (): void => openSheet.set(null);
export const opens = (name: SheetName) => (): void => openSheet.set(name);

// A sheet belongs to the screen that opened it.
path.watch(closeSheet);

export function Sheets(): JSX.Element | null {
  const name = useSignal(openSheet);
  useEffect(() => closeSheet, []);
  return (
    name && (
      <GiveUp.Provider value={closeSheet}>
        <NamedSheet name={name} />
      </GiveUp.Provider>
    )
  );
}
