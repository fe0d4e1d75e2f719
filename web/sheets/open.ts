import { path } from "../route.ts";
import { Signal } from "../signal.ts";

export type SheetName =
  | "chat"
  | "table"
  | "menu"
  | "help"
  | "settings"
  | "words"
  | "people"
  | "invite"
  | "transfer"
  | "games"
  | "review";

export const openSheet = new Signal<SheetName | null>(null);

export const closeSheet = (): void => openSheet.set(null);
export const opens = (name: SheetName) => (): void => openSheet.set(name);

// A sheet belongs to the screen that opened it.
path.watch(closeSheet);
