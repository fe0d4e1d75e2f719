/** A room's beginning and end. */
import { LIMITS } from "../protocol/limits.ts";
import type { OwnList } from "../protocol/own-list.ts";
import type { Settings } from "../protocol/settings.ts";
import { newBudget } from "./budget.ts";
import { turnDeadline } from "./clock.ts";
import type { World } from "./handler.ts";
import type { Room } from "./stored.ts";

export const NO_SCORE = { red: 0, blue: 0, won: 0, lost: 0 };

export function newRoom(settings: Settings, now: number): Room {
  return {
    match: null,
    activeAt: now,
    settings,
    customWords: 0,
    people: [],
    nextId: 1,
    departures: [],
    host: null,
    locked: false,
    score: NO_SCORE,
    merged: [],
    games: 0,
    notices: [],
    budget: newBudget(now),
  };
}

/** What a copy of a room starts with, besides its settings. It has no people and no games. */
export interface Extras {
  room: Pick<Room, "customWords" | "list" | "chatOff">;
  words?: OwnList;
}

export interface Template {
  settings: Settings;
  extras?: Extras;
}

export function templateOf({ room, shelf }: World): Template {
  const { settings, customWords, list, chatOff } = room;
  const words = customWords ? shelf.words() : undefined;
  return { settings, extras: { room: { customWords, list, chatOff }, words } };
}

export const expiresAt = (room: Room): number =>
  room.activeAt + (room.name ? LIMITS.namedRoomLifeMs : LIMITS.roomLifeMs);

/** One alarm serves the earlier of the turn's end and the room's. */
export const nextWake = (room: Room): number =>
  Math.min(turnDeadline(room) ?? Infinity, expiresAt(room));
