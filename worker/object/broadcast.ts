/** Who is sent what after a change. */
import type { PersonId } from "../game/types.ts";
import { chatView, lineView, mayRead } from "../room/chat.ts";
import { seenBy } from "../room/match.ts";
import type { Room, StoredLine } from "../room/types.ts";
import type { Socket } from "./platform.ts";
import { type Roster, send } from "./roster.ts";
import type { Scene } from "./scene.ts";
import type { Store } from "./store.ts";

export function sendChat(socket: Socket, room: Room, viewer: PersonId | null, store: Store): void {
  const lines = chatView(room, viewer, store.chat()?.lines ?? []);
  send(socket, { type: "chat", reset: true, lines });
}

export function sendLine(roster: Roster, room: Room, line: StoredLine): void {
  const frame = JSON.stringify({ type: "chat", reset: false, lines: [lineView(line)] });
  for (const [socket, { person }] of roster.tags) {
    if (person !== undefined && mayRead(room, person, line)) send(socket, frame);
  }
}

/** Sends the chat again to those for whom sealed lines have just opened. */
export function unsealChat(roster: Roster, before: Room, after: Room, store: Store): void {
  // Only a key holder can have written one, and only these changes can open it.
  const holders = Object.keys(before.match?.seen ?? {}).map(Number);
  const ended = holders.some((id) => seenBy(before, id) !== seenBy(after, id));
  if (!ended && before.match?.seen === after.match?.seen) return;
  const lines = store.chat()?.lines ?? [];
  for (const [socket, { person }] of roster.tags) {
    if (person === undefined) continue;
    const opened = lines.some(
      (line) => mayRead(after, person, line) && !mayRead(before, person, line),
    );
    if (opened) sendChat(socket, after, person, store);
  }
}

/** `newcomer` has had no view yet, so it gets every part. */
export function sendViews(
  roster: Roster,
  before: Scene,
  after: Scene,
  now: number,
  newcomer?: Socket,
): void {
  for (const [socket, { person }] of roster.tags) {
    if (person === undefined) continue;
    const frame = after.frame(person, socket === newcomer ? null : before, now);
    if (frame) send(socket, frame);
  }
}

/** Closes the sockets whose secret no longer opens a seat. */
export function dismissDeparted(roster: Roster, room: Room): void {
  for (const [socket, { hash, person }] of roster.tags) {
    if (!hash || room.people.some((each) => each.hash === hash && each.id === person)) continue;
    const why = room.departures.find((each) => each.hash === hash)?.why ?? "moved";
    roster.drop(socket, { code: why });
  }
}
