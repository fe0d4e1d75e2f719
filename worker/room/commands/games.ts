/** Setting up, starting and ending games. */
import { MODES } from "../../game/modes/index.ts";
import { opening } from "../../game/moves.ts";
import { BOARD_SIZE, type Deal } from "../../game/types.ts";
import { LIMITS } from "../../protocol/limits.ts";
import { isRefusal, type Refusal, type RefusalCode } from "../../protocol/refusals.ts";
import type { Settings } from "../../protocol/settings.ts";
import { patchSettings } from "../../protocol/settings-schema.ts";
import { foldCase, lengthOf, tidy } from "../../protocol/text.ts";
import { DECKS, drawWords } from "../../words/draw.ts";
import { clockFor } from "../clock.ts";
import { type Change, type Context, type Handlers, hostOnly, type Standing } from "../handler.ts";
import { gameOf, liveGame } from "../match.ts";
import { isComputer, vacantSeats } from "../people.ts";
import { reseat } from "../reseat.ts";
import { keyBit, rotateSpymasters } from "../seating.ts";
import type { Match, Room } from "../types.ts";
import { move } from "./move.ts";

export function hostBetweenGames(standing: Standing): RefusalCode | null {
  return hostOnly(standing) ?? (liveGame(standing.room) ? "in-play" : null);
}

function configure(room: Room, settings: Settings): Change | Refusal {
  const people = reseat(room.people, MODES[settings.mode].seats);
  if (settings.words !== "deck" && people.some(isComputer)) return { code: "computers-need-deck" };
  return { room: { ...room, settings, people } };
}

function dealGame(room: Room, { shelf, random }: Context): Change {
  const { mode, language, words: source, turns, timer } = room.settings;
  const deck = source === "custom" ? [] : DECKS[language];
  const custom = source === "deck" ? [] : shelf.words();
  const { words, used } = drawWords(deck, custom, shelf.used(), random);
  const deal: Deal = { mode, language, words, ...MODES[mode].deal(random) };
  const holders = room.people.filter((person) => keyBit(person.seat));
  const seen = Object.fromEntries(holders.map((person) => [person.id, keyBit(person.seat)]));
  const facts = opening(deal, turns);
  const match: Match = { deal, facts, seen, clock: null, held: null, movedTurn: 0 };
  const clock = clockFor(gameOf(match), timer);
  return { room: { ...room, games: room.games + 1, match: { ...match, clock } }, used };
}

export const gameHandlers: Handlers<"settings" | "words" | "start" | "end-game" | "lobby"> = {
  settings: {
    guard: hostBetweenGames,
    run: ({ room }, { settings }) => configure(room, patchSettings(room.settings, settings)),
  },

  words: {
    guard: hostBetweenGames,
    run({ room }, { words: typed, use }) {
      if (typed.length > LIMITS.customWords) return { code: "many-words" };
      const tidied = typed.map(tidy);
      if (tidied.some((word) => !word || lengthOf(word) > LIMITS.wordLength)) {
        return { code: "bad-word" };
      }
      const words = [...new Map(tidied.map((word) => [foldCase(word), word])).values()];
      if (words.length < (use === "custom" ? BOARD_SIZE : 1)) return { code: "few-words" };
      const next = { ...room, customWords: words.length };
      const change = configure(next, { ...room.settings, words: use });
      return isRefusal(change) ? change : { ...change, words };
    },
  },

  start: {
    guard(standing) {
      const { room, me } = standing;
      if (liveGame(room)) return "in-play";
      // The host starts from the lobby; any player may call a rematch.
      if (!(room.match && me.seat) && hostOnly(standing)) return "not-host";
      if (vacantSeats(room).length) return "seats-empty";
      return room.settings.words === "custom" && room.customWords < BOARD_SIZE ? "few-words" : null;
    },
    run: (context, { rotate }) =>
      dealGame(rotate ? rotateSpymasters(context.room, context.presence) : context.room, context),
  },

  "end-game": move(hostOnly, () => [{ type: "end", outcome: { winner: null, reason: "ended" } }]),

  lobby: {
    guard: hostBetweenGames,
    run: ({ room }) => ({ room: { ...room, match: null } }),
  },
};
