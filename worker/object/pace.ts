/** When a computer player moves: soon, but never so soon that it takes a choice from a person. */
import type { CommandType } from "../protocol/commands.ts";
import { turnDeadline } from "../room/clock.ts";
import { allowedCommands } from "../room/execute.ts";
import { type Live, liveGame } from "../room/match.ts";
import { isComputer } from "../room/people.ts";
import type { Person, Room } from "../room/types.ts";
import type { Platform } from "./platform.ts";
import type { Scene } from "./scene.ts";

const MOVES: CommandType[] = ["clue", "cover", "guess"];

const PACES = {
  usual: 1,
  /** Its move would end the chance to ask for a take-back, or to be given one. */
  undoOpen: 3,
  undoAsked: 8,
  /** In sudden death either side may guess, so it leaves people time to go first. */
  suddenDeath: 4,
  /** Once a turn, for a teammate who may only be refreshing. */
  mateAway: 8,
};

export interface Due {
  /** Changes whenever the computer should think afresh. */
  situation: string;
  paces: number;
}

function pacesFor({ room, presence }: Scene, { match, game }: Live, mateAway: boolean): number {
  if (match.undo?.declined === false) return PACES.undoAsked;
  if (mateAway && !game.guesses) return PACES.mateAway;
  if (game.phase === "sudden") return PACES.suddenDeath;
  const mayAsk = (me: Person): boolean =>
    presence.connected.has(me.id) && allowedCommands({ room, presence, me }).includes("ask-undo");
  return game.phase !== "guess" && room.people.some(mayAsk) ? PACES.undoOpen : PACES.usual;
}

/** Null unless the computer has a move to make. */
export function dueIn(scene: Scene, me: Person): Due | null {
  const { room, presence } = scene;
  const live = liveGame(room);
  if (!live || live.match.held || !presence.connected.size) return null;
  if (!allowedCommands({ room, presence, me }).some((type) => MOVES.includes(type))) return null;
  const mates = room.people.filter((each) => each.seat === me.seat && !isComputer(each));
  const here = mates.some((mate) => presence.connected.has(mate.id));
  const paces = pacesFor(scene, live, mates.length > 0 && !here);
  return { situation: [room.games, live.match.facts.length, me.seat, here, paces].join(), paces };
}

/** In milliseconds. It never spends more than a third of what a timer has left. */
export function waitFor({ paces }: Due, room: Room, platform: Platform): number {
  const left = (turnDeadline(room) ?? Infinity) - platform.now();
  return Math.max(0, Math.min(paces * platform.computerPaceMs, left / 3));
}
