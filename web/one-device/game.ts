/** A game on one device: the room's rules and views, for whoever holds the device. Pure. */
import { fold } from "../../worker/game/fold.ts";
import { coverable, guessable, undoableTeam } from "../../worker/game/legal.ts";
import { MODES } from "../../worker/game/modes/index.ts";
import { cover, giveClue, guess, stop } from "../../worker/game/moves.ts";
import type { Deal, Fact, Game, Seat } from "../../worker/game/types.ts";
import type { CommandType, Draft } from "../../worker/protocol/commands.ts";
import { gameView } from "../../worker/protocol/game-view.ts";
import { DEFAULT_SETTINGS } from "../../worker/protocol/settings.ts";
import type { View } from "../../worker/protocol/view.ts";

export interface DeviceGame {
  number: number;
  deal: Deal;
  facts: Fact[];
}

/** There are no people, so every move is by the same nobody. */
const HOLDER = 1;

const gameOf = ({ deal, facts }: DeviceGame): Game => fold(deal, facts);

function seatOf({ team, phase }: Game): Seat | null {
  if (!team || phase === "over") return null;
  return phase === "guess" ? `${team}-operative` : `${team}-spymaster`;
}

function movesOf(game: Game): CommandType[] {
  if (game.phase === "guess") return game.guesses ? ["guess", "stop"] : ["guess"];
  return game.phase === "clue" || game.phase === "cover" ? [game.phase] : [];
}

function choicesOf(game: Game): number[] {
  return game.team && game.phase === "guess" ? guessable(game, game.team) : coverable(game);
}

/** The key shows only while the spymaster on turn is `peeking`. */
export function viewOf(played: DeviceGame, peeking: boolean): View {
  const { number, deal, facts } = played;
  const game = gameOf(played);
  const { traits, seats } = MODES[deal.mode];
  const seat = seatOf(game);
  return {
    room: {
      settings: { ...DEFAULT_SETTINGS, mode: deal.mode, spoken: true },
      traits,
      seats,
      games: number,
      computers: false,
      customWords: 0,
      people: [],
      vacant: [],
      notices: [],
      host: null,
      takeOverAt: null,
      locked: false,
      score: { red: 0, blue: 0, won: 0, lost: 0 },
    },
    game: gameView(number, game, facts),
    key: (peeking && seat?.endsWith("spymaster") && deal.keys[0]) || null,
    you: { id: HOLDER, seat, can: movesOf(game), choices: choicesOf(game), spoken: true },
    pointers: [],
  };
}

function factsOf(game: Game, draft: Draft): Fact[] {
  const { team } = game;
  const fresh = "step" in draft && draft.step === game.step && movesOf(game).includes(draft.type);
  if (!team || !fresh || ("card" in draft && !choicesOf(game).includes(draft.card))) return [];
  switch (draft.type) {
    case "clue":
      return [
        giveClue(game, team, HOLDER, { word: null, number: draft.number ?? null, marks: [] }),
      ];
    case "guess":
      return guess(game, team, HOLDER, draft.card);
    case "cover":
      return cover(game, team, HOLDER, draft.card);
    case "stop":
      return stop(game, HOLDER);
    default:
      return [];
  }
}

const withFacts = (played: DeviceGame, facts: Fact[]): DeviceGame => ({
  ...played,
  facts: [...played.facts, ...facts],
});

/** A move that is not open, such as the second tap of two, changes nothing. */
export const play = (played: DeviceGame, draft: Draft): DeviceGame =>
  withFacts(played, factsOf(gameOf(played), draft));

/** The game before its latest guess, if that can still be taken back. */
export const takenBack = (played: DeviceGame): DeviceGame | null =>
  undoableTeam(gameOf(played)) && withFacts(played, [{ type: "undo", by: HOLDER }]);
