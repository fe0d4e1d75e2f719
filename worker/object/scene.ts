import type { PersonId } from "../game/types.ts";
import type { View } from "../protocol/view.ts";
import { seenBy } from "../room/match.ts";
import { findPerson } from "../room/people.ts";
import type { Presence, Room } from "../room/types.ts";
import { gamePart, keyPart, pointersPart, roomPart, youPart } from "../room/view.ts";

type Parts = Record<keyof View, string>;

const PARTS: (keyof View)[] = ["room", "game", "key", "you", "pointers"];

/** A room at one moment, serialised on demand. What viewers share is serialised once. */
export class Scene {
  readonly room: Room;
  readonly presence: Presence;
  #shared: Pick<Parts, "room" | "game"> | undefined;
  readonly #pointers: string[] = [];
  readonly #viewers = new Map<PersonId | null, Parts>();

  constructor(room: Room, presence: Presence) {
    this.room = room;
    this.presence = presence;
  }

  #parts(viewer: PersonId | null): Parts {
    const known = this.#viewers.get(viewer);
    if (known) return known;
    const { room, presence } = this;
    const me = findPerson(room, viewer);
    const seen = seenBy(room, viewer);
    this.#shared ??= {
      room: JSON.stringify(roomPart(room, presence)),
      game: JSON.stringify(gamePart(room)),
    };
    this.#pointers[seen] ??= JSON.stringify(pointersPart(room, presence, seen));
    const parts: Parts = {
      room: this.#shared.room,
      game: this.#shared.game,
      key: JSON.stringify(me ? keyPart(room, me) : null),
      you: JSON.stringify(me ? youPart({ room, presence, me }) : null),
      pointers: this.#pointers[seen],
    };
    this.#viewers.set(viewer, parts);
    return parts;
  }

  /**
   * The frame that takes a viewer from an earlier scene to this one. It is null when nothing
   * changed for them: even an empty frame would tell operatives that spymasters are conferring.
   */
  frame(viewer: PersonId | null, since: Scene | null, now: number): string | null {
    const parts = this.#parts(viewer);
    const old = since ? since.#parts(viewer) : null;
    let body = "";
    for (const name of PARTS) {
      if (parts[name] !== old?.[name]) body += `,"${name}":${parts[name]}`;
    }
    return body ? `{"type":"view","now":${now}${body}}` : null;
  }
}
