import type { PersonId } from "../game/types.ts";
import type { Command, CommandType } from "../protocol/commands.ts";
import { LIMITS } from "../protocol/limits.ts";
import { isRefusal, type Refusal } from "../protocol/refusals.ts";
import { charge, roomAllowance, type Urgency } from "./budget.ts";
import { settleClock } from "./clock.ts";
import { clueHandlers } from "./commands/clues.ts";
import { disputeHandlers } from "./commands/disputes.ts";
import { gameHandlers } from "./commands/games.ts";
import { guessHandlers } from "./commands/guesses.ts";
import { hostingHandlers } from "./commands/hosting.ts";
import { identityHandlers } from "./commands/identity.ts";
import { memoryHandlers } from "./commands/memory.ts";
import { selfHandlers } from "./commands/self.ts";
import { timerHandlers } from "./commands/timer.ts";
import type { Actor, Change, Handler, Handlers, World } from "./handler.ts";
import { gameOf, liveGame } from "./match.ts";
import { findPerson, isComputer, updatePerson, vacantSeats } from "./people.ts";
import type { Room } from "./stored.ts";

const PLAY = { ...clueHandlers, ...guessHandlers, ...disputeHandlers, ...timerHandlers };

const HANDLERS: Handlers<CommandType> = {
  ...PLAY,
  ...gameHandlers,
  ...hostingHandlers,
  ...identityHandlers,
  ...memoryHandlers,
  ...selfHandlers,
};

const OFFERED = ([...Object.keys(PLAY), "start"] as CommandType[]).map((type) => ({
  type,
  guard: HANDLERS[type].guard,
}));

/** The game commands that this person could send now. */
export function allowedCommands(actor: Actor): CommandType[] {
  return OFFERED.filter(({ guard }) => !guard?.(actor)).map(({ type }) => type);
}

function staleness({ games, match }: Room, command: Command): Refusal | null {
  if ("game" in command && command.game !== games) return { code: "stale" };
  const missed = match && "step" in command ? gameOf(match).step - command.step : 0;
  if (!missed) return null;
  const timedOut = missed > 0 && match?.facts.at(-missed)?.type === "timeout";
  return timedOut ? { code: "stale", timedOut } : { code: "stale" };
}

function urgencyOf({ room, me }: Actor, { type }: Command, next: Room): Urgency {
  const live = liveGame(room);
  if (type === "leave" || (live && next.match?.facts !== live.match.facts)) return "bounded";
  const fillsSeat = vacantSeats(next).length < vacantSeats(room).length;
  if (type === "take-over" || fillsSeat) return "needed";
  return live && (type in PLAY || type === "transfer" || type === "claim" || me.id === room.host)
    ? "needed"
    : "optional";
}

/** Decides one command. An empty change means that it was a repeat. */
export function execute(
  world: World,
  by: PersonId,
  command: Command,
  network?: number,
): Change | Refusal {
  const { room, presence, now } = world;
  const me = findPerson(room, by);
  if (!me) return { code: "unknown-person" };
  if (me.done.includes(command.id)) return {};
  const stale = staleness(room, command);
  if (stale) return stale;

  const context: World & Actor = { ...world, me };
  const handler = HANDLERS[command.type] as Handler<CommandType>;
  const code = handler.guard?.(context);
  if (code) return { code };
  const change = handler.run(context, command);
  if (isRefusal(change) || !change.room) return change;

  const rows =
    1 + [change.words, change.used ?? change.ledger, change.replay].filter(Boolean).length;
  const isGuest = by !== room.host && !isComputer(me) && command.type !== "start";
  const cost = {
    rows,
    urgency: urgencyOf(context, command, change.room),
    person: isGuest ? by : undefined,
    network: isGuest ? network : undefined,
  };
  let next = charge(settleClock(change.room, presence, now), cost, roomAllowance(world.rates), now);
  if (isRefusal(next)) return next;
  if (!isComputer(me)) {
    const done = [...me.done, command.id].slice(-LIMITS.rememberedIds);
    next = updatePerson(next, by, { done, activeAt: now });
  }
  const hostIsHere = presence.connected.has(next.host ?? 0);
  const hostSeen = hostIsHere ? undefined : (presence.hostAwaySince ?? now);
  return { ...change, room: { ...next, activeAt: now, hostSeen } };
}
