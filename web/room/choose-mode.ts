import type { ModeId } from "../../worker/game/types.ts";
import type { RoomView } from "../../worker/protocol/view.ts";

/** The host's two answers. */
export interface Answers {
  together: boolean;
  teams: boolean;
}

export const answersOf = ({ settings, traits }: RoomView): Answers => ({
  together: settings.spoken,
  teams: traits.contest,
});

/** Those who are here to play, computers among them. */
export const countPlayers = ({ people }: RoomView): number =>
  people.filter((person) => person.connected).length;

/** The mode that suits the answers and this many players. Somebody alone is expecting friends. */
export function modeFor({ together, teams }: Answers, players: number): ModeId {
  if (!teams) return players === 2 ? "two-keys" : "one-team";
  return players === 3 || (together && players < 3) ? "shared" : "classic";
}

/**
 * A mode to offer when the one that is set has more seats than there are players. It is never
 * set unasked: friends arrive one by one, and the seats would move under their fingers.
 */
export function betterMode(room: RoomView): ModeId | null {
  const players = countPlayers(room);
  if (players < 2 || players >= room.seats.length) return null;
  const answers = answersOf(room);
  return modeFor({ ...answers, teams: answers.teams && players > 2 }, players);
}
