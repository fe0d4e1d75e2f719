/** Whom the game is waiting for. Everybody is told, so a private question plays no part in it. */
import { cluingTeam, guessingTeam, isRivalSpymaster } from "../game/legal.ts";
import { modeOf } from "../game/modes/index.ts";
import { type Role, roleOf } from "../game/seats.ts";
import type { Game, PersonId, Seat } from "../game/types.ts";
import type { Awaited } from "../protocol/view.ts";
import type { Presence } from "./handler.ts";
import type { Live } from "./match.ts";
import { isComputer, isSpoken } from "./people.ts";
import { wouldPeek } from "./seating.ts";
import type { Person, Room } from "./stored.ts";

const idsOf = (people: Person[]): PersonId[] => people.map(({ id }) => id);

function isOnTurn(game: Game, role: Role): boolean {
  if (game.challenge === "open") return role.gives === game.team || isRivalSpymaster(game, role);
  if (game.phase === "cover") return role.gives === game.team;
  return (game.phase === "clue" ? cluingTeam : guessingTeam)(game, role) !== null;
}

/** Those who hear a clue said aloud need not wait for its giver's device. */
function hears(room: Room, game: Game, { seat }: Person): boolean {
  const team = game.phase === "clue" && !game.penalty && guessingTeam(game, roleOf(seat));
  return !!team && isSpoken(room, team);
}

export function awaited(room: Room, { connected }: Presence, { match, game }: Live): Awaited {
  const due = modeOf(game).seats.filter((seat) => isOnTurn(game, roleOf(seat)));
  const isDue = ({ seat }: Person): boolean => due.includes(seat as Seat);
  const here = room.people.filter(({ id }) => connected.has(id));
  const host = here.filter(({ id }) => id === room.host);
  const computers = room.people.filter((each) => isComputer(each) && isDue(each));
  const movers = here.filter((each) => isDue(each) || hears(room, game, each));

  if (game.challenge === "open") {
    const people = idsOf([...new Set([...movers, ...host])]);
    return people.length ? { to: "decide", people } : { to: "take-over", people: idsOf(here) };
  }
  if (movers.length) return { to: "move", people: idsOf(movers) };
  if (computers.length) {
    if (!match.held) return { to: "move", people: idsOf(computers) };
    const people = here.filter(
      (each) => host.includes(each) || (match.held === "idle" && each.seat),
    );
    if (people.length) return { to: "resume", people: idsOf(people) };
    return { to: "take-over", people: idsOf(here) };
  }
  const [seat = null] = due;
  if (!host.length) return { to: "take-over", people: idsOf(here), seat };
  const standIns = idsOf(here.filter(({ id }) => !wouldPeek(room, id, seat)));
  return { to: "replace", people: idsOf(host), seat, standIns };
}
