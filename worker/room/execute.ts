import type { PersonId } from "../game/types.ts";
import type { Command, CommandType } from "../protocol/commands.ts";
import { LIMITS } from "../protocol/limits.ts";
import { isRefusal, type Refusal } from "../protocol/refusals.ts";
import { type Allowance, charge } from "./budget.ts";
import { settleClock } from "./clock.ts";
import { clueHandlers } from "./commands/clues.ts";
import { disputeHandlers } from "./commands/disputes.ts";
import { gameHandlers } from "./commands/games.ts";
import { guessHandlers } from "./commands/guesses.ts";
import { hostingHandlers } from "./commands/hosting.ts";
import { selfHandlers } from "./commands/self.ts";
import { timerHandlers } from "./commands/timer.ts";
import type { Change, Context, Handler, Handlers, Standing, World } from "./handler.ts";
import { gameOf } from "./match.ts";
import { findPerson, isComputer, updatePerson } from "./people.ts";
import type { Room } from "./types.ts";

const PLAY = { ...clueHandlers, ...guessHandlers, ...disputeHandlers, ...timerHandlers };

const HANDLERS: Handlers<CommandType> = {
  ...PLAY,
  ...gameHandlers,
  ...hostingHandlers,
  ...selfHandlers,
};

const OFFERED = ([...Object.keys(PLAY), "start"] as CommandType[]).map((type) => ({
  type,
  guard: HANDLERS[type].guard,
}));

/** The game commands that this person could send now. */
export function allowedCommands(standing: Standing): CommandType[] {
  return OFFERED.filter(({ guard }) => !guard?.(standing)).map(({ type }) => type);
}

function isStale(room: Room, command: Command): boolean {
  if ("game" in command && command.game !== room.games) return true;
  return "step" in command && room.match !== null && command.step !== gameOf(room.match).step;
}

/**
 * Moves, the host's commands and taking over as host may use the whole day's budget. A guest who
 * fidgets runs into a lower cap first, and so cannot stall the table.
 */
function allowance({ room, me, rates }: Context, next: Room): Allowance {
  if (me.id === room.host || me.id === next.host || next.match?.facts !== room.match?.facts) {
    return { total: rates.writesPerDay };
  }
  return { total: rates.writesPerDay / 2, person: { id: me.id, most: rates.lobbyWritesPerPerson } };
}

/** Decides one command. An empty change means that it was a repeat. */
export function execute(world: World, by: PersonId, command: Command): Change | Refusal {
  const { room, presence, now } = world;
  const me = findPerson(room, by);
  if (!me) return { code: "unknown-person" };
  if (me.done.includes(command.id)) return {};
  if (isStale(room, command)) return { code: "stale" };

  const context: Context = { ...world, me };
  const handler = HANDLERS[command.type] as Handler<CommandType>;
  const code = handler.guard?.(context);
  if (code) return { code };
  const change = handler.run(context, command);
  if (isRefusal(change) || !change.room) return change;

  const rows = Object.keys(change).length;
  let next = charge(
    settleClock(change.room, presence, now),
    rows,
    now,
    allowance(context, change.room),
  );
  if (isRefusal(next)) return next;
  if (!isComputer(me)) {
    next = updatePerson(next, by, { done: [...me.done, command.id].slice(-LIMITS.rememberedIds) });
  }
  return { ...change, room: { ...next, activeAt: now } };
}
