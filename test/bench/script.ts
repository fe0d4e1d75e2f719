/** The one game that the benchmark plays: 9 turns, 20 guesses, 4 stops, and the starters win. */
import { rivalOf } from "../../worker/game/types.ts";

const TURNS = [
  "own own stop",
  "own own bystander",
  "own own bystander",
  "own own stop",
  "own own stop",
  "own own bystander",
  "own own bystander",
  "own stop",
  "own",
];

const NAMES = ["Ana", "Bruno", "Carmen", "Diego", "Elena", "Fernando", "Gloria", "Héctor"];

export const nameAt = (at) => NAMES[at % NAMES.length];

/** Red sits at the even places and blue at the odd, with the spymasters first. */
export const seatAt = (at) => `${at % 2 ? "blue" : "red"}-${at < 2 ? "spymaster" : "operative"}`;

/**
 * Each command is made when it is due, from `host.view`, which is the red spymaster's. `by` is the
 * sender's place. After the first `typed` clues, the rest are said aloud.
 */
export function* script(host, { points = true, typed = TURNS.length } = {}) {
  yield { by: 0, type: "start", game: host.view.room.games };
  const { games: game, people } = host.view.room;
  const at = () => ({ game, step: host.view.game.step });
  let team = host.view.game.team;
  for (const [turn, moves] of TURNS.entries()) {
    const giver = team === "red" ? 0 : 1;
    const by = giver + 2 + 2 * ((turn >> 1) % (people.length / 2 - 1));
    if (turn < typed) yield { by: giver, type: "clue", ...at(), word: "wuzzle", number: 2 };
    for (const move of moves.split(" ")) {
      if (move === "stop") {
        yield { by, type: "stop", ...at() };
        continue;
      }
      const { key, game: board } = host.view;
      const wanted = move === "own" ? team : move;
      const card = key.findIndex((is, n) => is === wanted && !board.cards[n].identity);
      if (points) yield { by, type: "point", game, turn: board.turn, cards: [card] };
      yield { by, type: "guess", ...at(), card };
    }
    team = rivalOf(team);
  }
  const { outcome, starter } = host.view.game;
  if (outcome?.winner !== starter) throw new Error("The game was not won");
}

/** Game after game. */
export function* endless(host, options) {
  for (;;) yield* script(host, options);
}
