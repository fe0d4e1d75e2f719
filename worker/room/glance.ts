import type { Refusal } from "../protocol/refusals.ts";
import type { Glance } from "../protocol/standings.ts";
import { isCalled } from "../protocol/view.ts";
import type { World } from "./handler.ts";
import { liveGame } from "./match.ts";
import { hashSecret } from "./people.ts";
import { youPart } from "./view.ts";

/** A room as a member's home page lists it. It tells them nothing that their view would not. */
export function glanceAt({ room, presence }: World, secret: string): Glance | Refusal {
  const hash = hashSecret(secret);
  const me = room.people.find((person) => person.hash === hash);
  if (!me) return { code: "unknown-person" };
  const others = room.people
    .filter((person) => person !== me)
    .sort((a, b) => Number(!a.seat) - Number(!b.seat))
    .map(({ name }) => name);
  const yourTurn = isCalled(youPart({ room, presence, me }));
  return { name: room.name, others, playing: liveGame(room) !== null, yourTurn };
}
