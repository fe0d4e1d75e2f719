/** Who a hello is from: somebody known, somebody changing device, or somebody new. */
import type { PersonId } from "../game/types.ts";
import type { Hello } from "../protocol/commands.ts";
import { LIMITS } from "../protocol/limits.ts";
import { isRefusal, type Refusal } from "../protocol/refusals.ts";
import { charge } from "./budget.ts";
import type { World } from "./handler.ts";
import { seenBy } from "./match.ts";
import { addPerson, chooseName, depart, dropPerson, updatePerson } from "./people.ts";
import { addSeen, wouldPeek } from "./seating.ts";
import { hashSecret } from "./secret.ts";
import type { Room } from "./types.ts";

export interface Admission {
  id: PersonId;
  /** The same room if nothing needs saving. */
  room: Room;
}

/** A browser that has seen a key under another name has still seen it. */
function inherit(room: Room, id: PersonId, hash: string): Room {
  const former = [...room.people, ...room.departures].find((each) => each.hash === hash);
  const departures = room.departures.filter((each) => each.hash !== hash);
  return addSeen({ ...room, departures }, id, seenBy(room, former?.id ?? null));
}

function transfer({ room, now }: World, hash: string, token: string): Admission | Refusal {
  const ticket = hashSecret(token);
  const owner = room.people.find(({ transfer }) => transfer?.hash === ticket);
  const here = room.people.find((person) => person.hash === hash);
  if (here && (!owner || owner === here)) return { id: here.id, room };
  if (!owner?.transfer || owner.transfer.until < now) return { code: "transfer-expired" };
  let next = inherit(room, owner.id, hash);
  if (wouldPeek(next, owner.id, owner.seat)) return { code: "seen-key" };
  if (here) next = dropPerson(next, here.id);
  next = updatePerson(depart(next, owner, "moved", now), owner.id, { hash, transfer: undefined });
  return { id: owner.id, room: room.host === here?.id ? { ...next, host: owner.id } : next };
}

function join({ room, now }: World, hash: string, hello: Hello): Admission | Refusal {
  const gone = room.departures.find((each) => each.hash === hash);
  if (gone?.why === "removed" && now < gone.at + LIMITS.removedMs) {
    return { code: "removed", retryAt: gone.at + LIMITS.removedMs };
  }
  if (gone && !hello.again) return { code: gone.why };
  if (room.locked) return { code: "room-locked" };
  if (room.people.length >= LIMITS.people) return { code: "room-full" };
  // Coming back under a new name would be a way round the straight-face rule.
  const name = chooseName(room, gone && seenBy(room, gone.id) ? gone.name : (hello.name ?? ""));
  if (typeof name !== "string") return name;
  const [next, { id }] = addPerson(inherit(room, room.nextId, hash), name, hash);
  return { id, room: { ...next, host: next.host ?? id } };
}

export function admit(world: World, secret: string, hello: Hello): Admission | Refusal {
  const { room, now, rates } = world;
  const hash = hashSecret(secret);
  const known = room.people.find((person) => person.hash === hash);
  if (known && !hello.transfer) return { id: known.id, room };
  const entry = hello.transfer ? transfer(world, hash, hello.transfer) : join(world, hash, hello);
  if (isRefusal(entry) || entry.room === room) return entry;
  const charged = charge(entry.room, 1, now, { total: rates.writesPerDay / 2 });
  return isRefusal(charged) ? charged : { id: entry.id, room: { ...charged, activeAt: now } };
}
