/** Fetched only by a host who has seated a computer. */
import type { RoomView } from "../../worker/protocol/view.ts";
import { lazy } from "../ui/lazy.tsx";

const parts = (): Promise<typeof import("./computer-parts.tsx")> => import("./computer-parts.tsx");

export const MannerButton = lazy(async () => (await parts()).MannerButton, "computers");
export const UnknownWords = lazy(async () => (await parts()).UnknownWords, "computers");

export const computersHaveList = ({ people, settings }: RoomView): boolean =>
  settings.words !== "deck" && people.some((person) => person.computer);
