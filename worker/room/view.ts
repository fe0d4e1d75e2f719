/** The only place where a room becomes something to send. Nothing goes out unless named here. */
import { coverable, guessable, guessingTeam, isRivalSpymaster } from "../game/legal.ts";
import { MODES } from "../game/modes/index.ts";
import { roleOf } from "../game/seats.ts";
import { DEFAULT_MANNER, type Key, type PersonId } from "../game/types.ts";
import { gameView } from "../protocol/game-view.ts";
import { LIMITS } from "../protocol/limits.ts";
import type { Replay, ReplaySummary } from "../protocol/messages.ts";
import type { GameView, PersonView, Pointer, RoomView, View, YouView } from "../protocol/view.ts";
import { awaited } from "./awaited.ts";
import { computersCanPlay } from "./cards.ts";
import { clockView } from "./clock.ts";
import { allowedCommands } from "./execute.ts";
import { hasSameTeams, nextSpymasters, rotateSpymasters } from "./fair-deal.ts";
import { playersOf } from "./game-record.ts";
import type { Actor, Presence } from "./handler.ts";
import { playerOf } from "./handler.ts";
import { gameOf, liveGame, mayHear, seenBy } from "./match.ts";
import { findPerson, isComputer, isSolo, isSpoken, vacantSeats } from "./people.ts";
import { undoJudges } from "./questions.ts";
import { isTablet, wouldPeek } from "./seating.ts";
import type { Person, Room } from "./stored.ts";

/** A claim stands only while its maker is here and the person claimed is not. */
function claimView(
  room: Room,
  here: Presence["connected"],
  { id, claim }: Person,
): PersonView["claim"] {
  if (!claim || !here.has(id) || here.has(claim.person) || !findPerson(room, claim.person)) return;
  return { person: claim.person, declined: claim.declined };
}

function personView(room: Room, { connected }: Presence, person: Person): PersonView {
  const { id, name, seat } = person;
  return {
    id,
    name,
    seat,
    connected: isComputer(person) || connected.has(id),
    computer: isComputer(person) || undefined,
    figure: person.figure,
    manner: isComputer(person) ? (person.manner ?? DEFAULT_MANNER) : undefined,
    optedOut: person.optedOut || undefined,
    claim: claimView(room, connected, person),
    watches: person.watches || undefined,
    tablet: (!isComputer(person) && isTablet(room, person)) || undefined,
  };
}

export function roomPart(room: Room, presence: Presence): RoomView {
  const { hostAwaySince } = presence;
  const { series } = room;
  const live = liveGame(room);
  const next = live ? [] : nextSpymasters(room, presence);
  const barred = live?.match.seen.map(({ id }) => [
    id,
    MODES[room.settings.mode].seats.filter((seat) => wouldPeek(room, id, seat)),
  ]);
  const { mode, language, decks, words, board, rules, timer, spoken, turns, solo } = room.settings;
  return {
    name: room.name,
    settings: { mode, language, decks, words, board, rules, timer, spoken, turns, solo },
    traits: MODES[mode].traits,
    computers: computersCanPlay(room.settings),
    customWords: room.customWords,
    list: room.list && { name: room.list.name, checksum: room.list.checksum },
    chatOff: room.chatOff || undefined,
    solo: isSolo(room) || undefined,
    people: room.people.map((person) => personView(room, presence, person)),
    seats: MODES[mode].seats,
    vacant: vacantSeats(room),
    barred: barred && Object.fromEntries(barred),
    rotates: (room.match && !live && rotateSpymasters(room, presence) !== room) || undefined,
    host: room.host,
    takeOverAt: hostAwaySince === null ? null : hostAwaySince + LIMITS.takeOverMs,
    locked: room.locked,
    score: room.score,
    series:
      series && series.red + series.blue && hasSameTeams(room)
        ? { red: series.red, blue: series.blue }
        : undefined,
    next: next.length ? next.map(({ id }) => id) : undefined,
    games: room.games,
    notices: room.notices,
  };
}

export function gamePart(room: Room, presence: Presence): GameView | null {
  const { match } = room;
  if (!match) return null;
  const game = gameOf(match);
  const view = gameView(room.games, game, match.facts);
  view.clock = clockView(room, { match, game });
  if (!game.outcome) view.awaited = awaited(room, presence, { match, game });
  if (match.seated) view.seated = match.seated.map(({ id, seat }) => ({ id, seat }));
  const last = match.undo && match.facts.findLast((fact) => fact.type === "guess");
  if (match.undo && last) {
    const { by, declined } = match.undo;
    view.undo = { by, card: last.card, declined, judges: undoJudges({ room, presence, game }, by) };
  }
  return view;
}

export function keyPart(room: Room, me: Person): Key | null {
  const { key } = roleOf(me.seat);
  return key === null ? null : (liveGame(room)?.match.deal.keys[key] ?? null);
}

export function youPart(actor: Actor): YouView {
  const { room, me } = actor;
  const player = playerOf(actor);
  const can = allowedCommands(player ?? actor);
  const you: YouView = { id: me.id, seat: me.seat, can, choices: [] };
  if (!player) return you;
  const { match, game, role } = player;
  const team = can.includes("guess") && guessingTeam(game, role);
  const gives = role.gives !== null && role.gives === game.team;
  if (team) you.choices = guessable(game, team);
  if (can.includes("cover")) you.choices = coverable(game);
  if (seenBy(room, me.id)) you.sworn = true;
  if (role.gives && isSpoken(room, role.gives)) you.spoken = true;
  if (gives && game.clue?.marks.length) you.marks = game.clue.marks;
  if (!gives && !isRivalSpymaster(game, role)) return you;
  if (match.clock?.unseen) you.clock = clockView(room, player, true);
  if (match.consult && !match.consult.withdrawn) {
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
    if ((pointing.undone ?? 0) !== game.undoneTurn) return [];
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
    game: gamePart(room, presence),
    key: me ? keyPart(room, me) : null,
    you: me ? youPart({ room, presence, me }) : null,
    pointers: pointersPart(room, presence, seenBy(room, viewer)),
  };
}

export function summaryOf(replay: Replay): ReplaySummary {
  const { number, endedAt, deal, facts } = replay;
  const people = playersOf(replay).map(({ name, team }) => ({ name, team }));
  const outcome = facts.find((fact) => fact.type === "end")?.outcome ?? null;
  return { number, endedAt, mode: deal.mode, outcome, people };
}
