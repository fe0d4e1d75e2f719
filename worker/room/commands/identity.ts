/** "That's me": somebody in a new browser takes back the place of an absent name. */
import { LIMITS } from "../../protocol/limits.ts";
import { isRefusal, type Refusal } from "../../protocol/refusals.ts";
import { type Actor, type Handlers, saved, straightFace, type World } from "../handler.ts";
import { liveGame, seenBy } from "../match.ts";
import {
  announce,
  depart,
  dropPerson,
  findPerson,
  isComputer,
  mergeRecord,
  updatePerson,
} from "../people.ts";
import { addSeen, seatPerson, wouldPeek } from "../seating.ts";
import type { Person, Room } from "../stored.ts";

/** The room once the claimant's browser is the absent person's, as after a move between devices. */
function become(context: World & Actor, claimant: Person, id: number): Room | Refusal {
  const { room, presence, now, me } = context;
  const owner = findPerson(room, id);
  if (!owner || owner === claimant || isComputer(owner)) return { code: "unknown-person" };
  if (presence.connected.has(id)) return { code: "person-present" };
  // The keys seen by either count against both, and against every browser that either has used.
  const seen = addSeen(depart(room, owner, "moved", now), id, seenBy(room, claimant.id));
  const departures = seen.departures.map((each) =>
    each.id === claimant.id ? { ...each, id } : each,
  );
  const host = room.host === claimant.id ? id : room.host;
  const left = mergeRecord(dropPerson({ ...seen, departures, host }, claimant.id), claimant.id, id);
  const change = { hash: claimant.hash, transfer: undefined, claim: undefined, activeAt: now };
  const next = updatePerson(left, id, change);
  const seat = liveGame(room) ? (owner.seat ?? claimant.seat) : (claimant.seat ?? owner.seat);
  if (wouldPeek(next, id, seat)) return { code: "seen-key" };
  const seated = seat === owner.seat ? next : seatPerson(next, owner, seat);
  if (isRefusal(seated)) return seated;
  // A player could vouch for a second browser of their own, so everybody is told who did.
  return announce(seated, "back", { ...owner, seat }, undefined, me.name);
}

/**
 * An absent host cannot confirm a claim to their own name. Anybody who came before the claimant
 * can, but no sooner than they could take over.
 */
function mayAnswer({ room, presence, me, now }: World & Actor, claimant: Person): Refusal | null {
  if (room.host === me.id) return null;
  if (claimant.claim?.person !== room.host || me.id >= claimant.id) return { code: "not-host" };
  if (presence.hostAwaySince === null) return { code: "person-present" };
  const retryAt = presence.hostAwaySince + LIMITS.takeOverMs;
  return now < retryAt ? { code: "host-present", retryAt } : null;
}

export const identityHandlers: Handlers<"claim" | "answer-claim"> = {
  claim: {
    guard: straightFace,
    run(context, { person }) {
      const { room, me } = context;
      if (person === null) return { room: updatePerson(room, me.id, { claim: undefined }) };
      const granted = become(context, me, person);
      if (isRefusal(granted) || room.host === me.id) return saved(granted);
      return { room: updatePerson(room, me.id, { claim: { person, declined: false } }) };
    },
  },

  "answer-claim": {
    run(context, { person, as, allow }) {
      const { room, presence } = context;
      const claimant = findPerson(room, person);
      // `as` is the claim that was on screen, which may since have been changed.
      if (claimant?.claim?.person !== as || claimant.claim.declined) {
        return { code: room.host === context.me.id ? "unknown-person" : "not-host" };
      }
      const refusal = mayAnswer(context, claimant);
      if (refusal) return refusal;
      if (!allow) {
        return { room: updatePerson(room, person, { claim: { person: as, declined: true } }) };
      }
      if (!presence.connected.has(person)) return { code: "person-away" };
      return saved(become(context, claimant, as));
    },
  },
};
