import { recall, remember } from "./storage.ts";

const KEPT = 200;

/** Not `randomUUID`, which a page on plain HTTP lacks. */
export function randomHex(bytes: number): string {
  const values = crypto.getRandomValues(new Uint8Array(bytes));
  return [...values].map((value) => value.toString(16).padStart(2, "0")).join("");
}

export function forgetRoom(code: string): void {
  const rooms = recall("rooms");
  if (rooms)
    remember(
      "rooms",
      rooms.filter((room) => room.code !== code),
    );
}

/** This browser's secret for a room, made on first use. Giving `at` also records a visit. */
export function secretFor(code: string, at?: number): string {
  const rooms = recall("rooms") ?? [];
  const room = rooms.find((each) => each.code === code) ?? { code, secret: randomHex(16) };
  const others = rooms.filter((each) => each !== room);
  remember("rooms", [{ ...room, at: at ?? room.at }, ...others].slice(0, KEPT));
  return room.secret;
}
