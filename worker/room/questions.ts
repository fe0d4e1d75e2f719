/** Requests that wait for somebody's answer: a suspect clue, and a take-back. */
import { isRivalSpymaster, undoableTeam } from "../game/legal.ts";
import { modeOf } from "../game/modes/index.ts";
import type { Role } from "../game/seats.ts";
import { type Game, type PersonId, rivalOf } from "../game/types.ts";
import type { Presence } from "./handler.ts";
import { anyoneHere, humansIn } from "./people.ts";
import type { Match, Room } from "./stored.ts";

interface Table {
  room: Room;
  presence: Presence;
  game: Game;
}

/** A rival who is away cannot be asked, so the giver's word of honour has to do. */
export function rivalIsHere({ room, presence, game }: Table): boolean {
  return anyoneHere(room, presence, (role) => isRivalSpymaster(game, role));
}

export const isConsulting = ({ consult }: Match): boolean =>
  consult?.denied === false && !consult.withdrawn;

/** Who is here to grant a take-back: the rival spymaster or, failing them, any other key holder. */
export function undoJudges({ room, presence, game }: Table, asker: PersonId): PersonId[] {
  const team = undoableTeam(game);
  if (!team) return [];
  const here = (fits: (role: Role) => boolean): PersonId[] =>
    humansIn(room, fits)
      .map(({ id }) => id)
      .filter((id) => id !== asker && presence.connected.has(id));
  const rivals = modeOf(game).traits.contest ? here((role) => role.gives === rivalOf(team)) : [];
  return rivals.length ? rivals : here((role) => role.key !== null);
}

/** The question that somebody present could answer now. */
export function openQuestion(table: Table, match: Match): "undo" | "consult" | null {
  if (match.undo?.declined === false && undoJudges(table, match.undo.by).length) return "undo";
  return isConsulting(match) && rivalIsHere(table) ? "consult" : null;
}
