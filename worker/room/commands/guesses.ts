import { coverable, guessable, guessingTeam } from "../../game/legal.ts";
import { cover, guess, stop } from "../../game/moves.ts";
import type { RefusalCode } from "../../protocol/refusals.ts";
import type { Handlers } from "../handler.ts";
import { move, onlyIf, type Player } from "../handler.ts";
import { anyoneHere, isComputer, isSpoken } from "../people.ts";

function mayGuess({ room, game, role, me }: Player): RefusalCode | null {
  const team = guessingTeam(game, role);
  if (!team) return "not-your-move";
  // Only people can have heard a clue that nobody has entered.
  if (game.phase === "clue" && (isComputer(me) || !isSpoken(room, team))) return "not-your-move";
  // A guess would take away the free cover that their spymaster has just won.
  if (game.penalty) return "not-your-move";
  return game.challenge === "open" ? "challenge-open" : null;
}

export const guessHandlers: Handlers<"guess" | "stop" | "point" | "cover" | "skip" | "unknown"> = {
  guess: move(mayGuess, ({ game, role, me }, { card }) => {
    const team = guessingTeam(game, role);
    if (!team || !guessable(game, team).includes(card)) return { code: "bad-card" };
    return guess(game, team, me.id, card);
  }),

  stop: move(
    (player) =>
      mayGuess(player) ??
      // A computer with no lead may always stop, or it would have to guess blind.
      (isComputer(player.me)
        ? null
        : (onlyIf(player.game.phase !== "sudden") ?? (player.game.guesses ? null : "guess-first"))),
    ({ game, me }) => stop(game, me.id),
  ),

  point: move(mayGuess, ({ room, game, me }, { turn, cards }) =>
    turn === game.turn
      ? {
          pointer: {
            by: me.id,
            game: room.games,
            turn,
            cards: [...new Set(cards)],
            undone: game.undoneTurn,
          },
        }
      : { code: "stale" },
  ),

  cover: move(
    ({ game, role }) => onlyIf(role.gives === game.team && coverable(game).length),
    ({ game, me }, { card }) =>
      game.team && coverable(game).includes(card)
        ? cover(game, game.team, me.id, card)
        : { code: "bad-card" },
  ),

  skip: move(
    ({ game, role }) => onlyIf(game.penalty && role.gives === game.team),
    ({ me }) => [{ type: "skip", by: me.id }],
  ),

  unknown: move(
    (player) => {
      const { me, game } = player;
      const fresh = !game.unknown && (game.phase === "sudden" || !game.guesses);
      return onlyIf(isComputer(me) && fresh) ?? mayGuess(player);
    },
    ({ room, presence, game, me }) => {
      const helped = anyoneHere(room, presence, (role) => guessingTeam(game, role) !== null);
      return [
        { type: "unknown", by: me.id, again: game.phase === "guess" && !helped && !game.reclued },
      ];
    },
  ),
};
