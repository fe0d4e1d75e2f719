/** Who a hello is from: somebody known, somebody changing device, or somebody new. */
import type { PersonId } from "../game/types.ts";
import type { Hello } from "../protocol/commands.ts";
import { LIMITS } from "../protocol/limits.ts";
import type { Parsed } from "../protocol/parse.ts";
import { isRefusal, type Refusal } from "../protocol/refusals.ts";
import { passTime } from "./advance.ts";
import { charge, NOBODY, roomAllowance } from "./budget.ts";
import type { Change, World } from "./handler.ts";
import { liveGame, seenBy } from "./match.ts";
import {
  addPerson,
  chooseName,
  depart,
  dropPerson,
  findPerson,
  hashSecret,
  isComputer,
  mergeRecord,
  updatePerson,
} from "./people.ts";
import { addSeen, wouldPeek } from "./seating.ts";
import type { Room } from "./stored.ts";

interface Admission {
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

function transfer(
  { room, now }: World,
  hash: string,
  token: string,
  ask?: boolean,
): Admission | Refusal {
  const ticket = hashSecret(token);
  const owner = room.people.find(({ transfer }) => transfer?.hash === ticket);
  const here = room.people.find((person) => person.hash === hash);
  if (here && (!owner || owner === here)) return { id: here.id, room };
  if (!owner?.transfer || owner.transfer.until < now) return { code: "transfer-expired" };
  let next = inherit(room, owner.id, hash);
  if (wouldPeek(next, owner.id, owner.seat)) return { code: "seen-key" };
  if (here && ask) return { code: "device-in-use", names: [here.name, owner.name] };
  // They stay, as away, under a hash that no secret has. The host can hand their seat on.
  if (here) next = updatePerson(next, here.id, { hash: `lent-${here.id}` });
  next = updatePerson(depart(next, owner, "moved", now), owner.id, { hash, transfer: undefined });
  return { id: owner.id, room: next };
}

/** In a full room, whoever has been away longest makes way, unless the game or the room needs them. */
function withSpace({ room, presence }: World): Room | null {
  if (room.people.length < LIMITS.people) return room;
  const [idlest] = room.people
    .filter(
      (each) => !isComputer(each) && each.id !== room.host && !presence.connected.has(each.id),
    )
    .filter(({ id, seat }) => !(seat && liveGame(room)) && !seenBy(room, id))
    .sort((a, b) => a.activeAt - b.activeAt);
  return idlest ? dropPerson(room, idlest.id) : null;
}

function join(world: World, hash: string, hello: Hello): Admission | Refusal {
  const { now } = world;
  const gone = world.room.departures.find((each) => each.hash === hash);
  if (gone?.why === "removed" && now < gone.at + LIMITS.removedMs) {
    return { code: "removed", retryAt: gone.at + LIMITS.removedMs };
  }
  if (gone && !hello.again) return { code: gone.why };
  if (world.room.locked) return { code: "room-locked" };
  const room = withSpace(world);
  if (!room) return { code: "room-full" };
  // Coming back with a new name or figure would be a way round the straight-face rule.
  const wish: Partial<Hello> = gone && seenBy(room, gone.id) ? { name: gone.name } : hello;
  const name = chooseName(room, wish.name ?? "");
  if (typeof name !== "string")
    return { ...name, roomName: room.name, playing: !!room.match || undefined };
  const [next, { id }] = addPerson(inherit(room, room.nextId, hash), name, hash, wish.figure);
  // Somebody who is still here, on another device, keeps their record.
  const known = gone && !findPerson(room, gone.id) ? mergeRecord(next, gone.id, id) : next;
  return { id, room: { ...known, host: next.host ?? id } };
}

export function isMember({ people }: Room, message: Parsed): boolean {
  const hash = "secret" in message && message.secret && hashSecret(message.secret);
  return people.some((person) => person.hash === hash);
}

/** With no secret, the hello is a TV's, whose id is null. */
export function identify(
  world: World,
  hello: Hello,
  network?: number,
): { id: PersonId | null; hash?: string; room: Room } | Refusal {
  const { room, now, rates } = world;
  if (!hello.secret) return { id: null, room };
  const hash = hashSecret(hello.secret);
  const known = room.people.find((person) => person.hash === hash);
  if (known && !hello.transfer) return { id: known.id, hash, room };
  const entry = hello.transfer
    ? transfer(world, hash, hello.transfer, hello.ask)
    : join(world, hash, hello);
  if (isRefusal(entry)) return entry;
  if (entry.room === room) return { ...entry, hash };
  // A game that has lost a player may be waiting for this one.
  const urgency = liveGame(room) ? "needed" : "optional";
  const entered = updatePerson({ ...entry.room, activeAt: now }, entry.id, { activeAt: now });
  const charged = charge(entered, { rows: 1, urgency, network }, roomAllowance(rates), now);
  return isRefusal(charged) ? charged : { id: entry.id, hash, room: charged };
}

/** Sockets keep the time at which the host was last here, so the last to close must save it. */
export function lastOneOut(world: World, hostSeen: number): Change | null {
  const stopped = passTime(world);
  if (stopped) return { ...stopped, room: { ...stopped.room, hostSeen } };
  const { room, rates, now } = world;
  if (room.host === null || room.hostSeen === hostSeen) return null;
  const cost = { rows: 1, urgency: "optional", network: NOBODY } as const;
  const charged = charge({ ...room, hostSeen }, cost, roomAllowance(rates), now);
  return isRefusal(charged) ? null : { room: charged };
}
