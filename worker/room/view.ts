/** The only place where a room becomes something to send. Nothing goes out unless named here. */
import { coverable, guessable, guessingTeam, isRivalSpymaster } from "../game/legal.ts";
import { MODES } from "../game/modes/index.ts";
import { roleOf } from "../game/seats.ts";
import type { Key, PersonId } from "../game/types.ts";
import { gameView } from "../protocol/game-view.ts";
import { LIMITS } from "../protocol/limits.ts";
import type { GameView, Pointer, RoomView, View, YouView } from "../protocol/view.ts";
import { clockView } from "./clock.ts";
import { tableOf } from "./commands/move.ts";
import { allowedCommands } from "./execute.ts";
import type { Standing } from "./handler.ts";
import { gameOf, liveGame, mayHear, seenBy } from "./match.ts";
import { findPerson, isComputer, isSpoken, vacantSeats } from "./people.ts";
import type { Person, Presence, Room } from "./types.ts";

export function roomPart(room: Room, { connected, hostAwaySince }: Presence): RoomView {
  return {
    settings: room.settings,
    customWords: room.customWords,
    people: room.people.map((person) => ({
      id: person.id,
      name: person.name,
      seat: person.seat,
      connected: isComputer(person) || connected.has(person.id),
      computer: isComputer(person) || undefined,
    })),
    seats: MODES[room.settings.mode].seats,
    vacant: vacantSeats(room),
    host: room.host,
    takeOverAt: hostAwaySince === null ? null : hostAwaySince + LIMITS.takeOverMs,
    locked: room.locked,
    score: room.score,
    games: room.games,
    notices: room.notices,
  };
}

export function gamePart(room: Room): GameView | null {
  const { match } = room;
  if (!match) return null;
  const game = gameOf(match);
  const view = gameView(room.games, game, match.facts);
  view.clock = clockView(room, { match, game });
  const last = match.undo && match.facts.findLast((fact) => fact.type === "guess");
  if (match.undo && last) {
    view.undo = { by: match.undo.by, card: last.card, declined: match.undo.declined };
  }
  return view;
}

export function keyPart(room: Room, me: Person): Key | null {
  const { key } = roleOf(me.seat);
  return key === null ? null : (liveGame(room)?.match.deal.keys[key] ?? null);
}

export function youPart(standing: Standing): YouView {
  const { room, me } = standing;
  const table = tableOf(standing);
  const can = allowedCommands(table ?? standing);
  const you: YouView = { id: me.id, seat: me.seat, can, choices: [] };
  if (!table) return you;
  const { match, game, role } = table;
  const team = can.includes("guess") && guessingTeam(game, role);
  const gives = role.gives !== null && role.gives === game.team;
  if (team) you.choices = guessable(game, team);
  if (can.includes("cover")) you.choices = coverable(game);
  if (seenBy(room, me.id)) you.sworn = true;
  if (role.gives && isSpoken(room, role.gives)) you.spoken = true;
  if (gives && game.clue?.marks.length) you.marks = game.clue.marks;
  if (match.consult && (gives || isRivalSpymaster(game, role))) {
    const { word, number, judgement, denied } = match.consult;
    you.consult = { word, number, judgement, denied };
  }
  return you;
}

/** The pointers shown to somebody who has seen these keys. */
export function pointersPart(room: Room, presence: Presence, seen: number): Pointer[] {
  const game = liveGame(room)?.game;
  if (!game) return [];
  return room.people.flatMap(({ id, seat }) => {
    const pointing = presence.pointers[id];
    if (pointing?.game !== room.games || pointing.turn !== game.turn) return [];
    const team = guessingTeam(game, roleOf(seat));
    if (!team || !mayHear(seen, seenBy(room, id))) return [];
    const cards = pointing.cards.filter((card) => guessable(game, team).includes(card));
    return cards.length ? [{ by: id, cards }] : [];
  });
}

/** A null viewer is a TV. */
export function view(room: Room, presence: Presence, viewer: PersonId | null): View {
  const me = findPerson(room, viewer);
  return {
    room: roomPart(room, presence),
    game: gamePart(room),
    key: me ? keyPart(room, me) : null,
    you: me ? youPart({ room, presence, me }) : null,
    pointers: pointersPart(room, presence, seenBy(room, viewer)),
  };
}
