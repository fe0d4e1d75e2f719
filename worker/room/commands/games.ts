/** Setting up, starting and ending games. */
import { MODES } from "../../game/modes/index.ts";
import { opening } from "../../game/moves.ts";
import { BOARDS, type Deal } from "../../game/types.ts";
import { LIMITS } from "../../protocol/limits.ts";
import { checksumOf } from "../../protocol/own-list.ts";
import { isRefusal, type Refusal, type RefusalCode } from "../../protocol/refusals.ts";
import type { Settings } from "../../protocol/settings.ts";
import { patchSettings } from "../../protocol/settings-schema.ts";
import { tidy } from "../../protocol/text.ts";
import { computersCanPlay, drawCards } from "../cards.ts";
import { clockFor } from "../clock.ts";
import { dealSeats, noteDeal, rotateSpymasters } from "../fair-deal.ts";
import { type Actor, type Change, type Handlers, hostOnly, move, type World } from "../handler.ts";
import { gameOf, liveGame } from "../match.ts";
import { checkList } from "../own-list.ts";
import { isComputer, vacantSeats } from "../people.ts";
import { reseat } from "../reseat.ts";
import { keyBit } from "../seating.ts";
import { ledgerOf } from "../standings.ts";
import type { Match, Room } from "../stored.ts";

export function hostBetweenGames(actor: Actor): RefusalCode | null {
  return hostOnly(actor) ?? (liveGame(actor.room) ? "in-play" : null);
}

function configure(room: Room, settings: Settings): Change | Refusal {
  const same = settings.mode === room.settings.mode;
  const people = same ? room.people : reseat(room.people, MODES[settings.mode].seats);
  if (!computersCanPlay(settings) && people.some(isComputer))
    return { code: "computers-need-deck" };
  return { room: { ...room, settings, people } };
}

function dealGame(room: Room, world: World): Change | Refusal {
  const { random, presence, now } = world;
  const { mode, board, turns, timer } = room.settings;
  const { used, ...cards } = drawCards(room.settings, world);
  // Two words of a list can be one card in a language chosen later.
  if (cards.words.length < BOARDS[board].cards) return { code: "few-words" };
  const deal: Deal = { mode, ...cards, ...MODES[mode].deal(random, BOARDS[board]) };
  const holders = room.people.filter((person) => keyBit(person.seat));
  const seen = holders.map(({ id, seat }) => ({ id, keys: keyBit(seat) }));
  const facts = opening(deal, turns);
  const match: Match = { deal, facts, seen, clock: null, held: null, movedTurn: 0 };
  const clock = clockFor(gameOf(match), timer);
  const people = room.people.map((person) =>
    presence.connected.has(person.id) ? { ...person, activeAt: now } : person,
  );
  const dealt = { ...room, people, games: room.games + 1, match: { ...match, clock }, merged: [] };
  return { room: noteDeal(dealt), used, ledger: ledgerOf(room, world.shelf) };
}

export const gameHandlers: Handlers<"settings" | "words" | "start" | "end-game" | "lobby"> = {
  settings: {
    guard: hostBetweenGames,
    run: ({ room }, { settings }) => configure(room, patchSettings(room.settings, settings)),
  },

  words: {
    guard: hostBetweenGames,
    run({ room }, command) {
      const { use, language = room.settings.language } = command;
      const words = checkList(command, language);
      if (isRefusal(words)) return words;
      const customWords = words.words.length;
      if (customWords < (use === "custom" ? BOARDS[room.settings.board].cards : 1))
        return { code: "few-words" };
      const name = [...tidy(command.name)].slice(0, LIMITS.listName).join("");
      const next = { ...room, customWords, list: { name, checksum: checksumOf(words) } };
      const change = configure(next, patchSettings(room.settings, { words: use, language }));
      return isRefusal(change) ? change : { ...change, words };
    },
  },

  start: {
    guard(actor) {
      const { room, me } = actor;
      if (liveGame(room)) return "in-play";
      // The host starts from the lobby; any player may call a rematch.
      if (!(room.match && me.seat) && hostOnly(actor)) return "not-host";
      if (vacantSeats(room).length) return "seats-empty";
      return room.settings.words === "custom" &&
        room.customWords < BOARDS[room.settings.board].cards
        ? "few-words"
        : null;
    },
    run(context, { rotate, shuffle }) {
      const { room, presence, random } = context;
      if (!shuffle) return dealGame(rotate ? rotateSpymasters(room, presence) : room, context);
      const dealt = dealSeats(room, presence, random);
      return vacantSeats(dealt).length ? { code: "seats-empty" } : dealGame(dealt, context);
    },
  },

  "end-game": move(hostOnly, () => [{ type: "end", outcome: { winner: null, reason: "ended" } }]),

  lobby: {
    guard: hostBetweenGames,
    run: ({ room }) => ({ room: { ...room, match: null } }),
  },
};
