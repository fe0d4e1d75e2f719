/** Guessing. Nothing here is ever handed a key. */
import { rivalOf, type Team } from "../game/types.ts";
import type { GameView } from "../protocol/view.ts";
import type { Knowledge } from "./knowledge.ts";
import { recall, UNNUMBERED } from "./memory.ts";
import { boardOf, byPull, cluePull } from "./pull.ts";
import { urgencyOf } from "./urgency.ts";

/** The pull that is worth a guess nobody forces, and how far being behind lowers it. */
const SURE_ENOUGH = 0.45;
const DARING = 0.2;
/** An old clue has already failed once, so it needs to be clearer. */
const SURE_OF_OLD = 0.6;
/** How much other clues sway the choice for the clue in play. */
const SWAY = { owed: 0.2, rivals: 0.1, shunned: 0.5, zero: 2 };

export interface Intention {
  understood: boolean;
  /** The cards that it believes in, best first. */
  sure: number[];
  /** Its choice if it has to guess all the same. */
  forced: number | undefined;
}

/** `team` gave the clues, and `open` holds the cards that may be guessed. */
export function intend(
  knowledge: Knowledge,
  game: GameView,
  team: Team,
  open: number[],
): Intention {
  const board = boardOf(
    knowledge,
    game.cards.map((card) => card.word),
  );
  const { word = null, number = null } = game.clue ?? {};
  const pulls = word === null ? null : cluePull(knowledge, word, board);
  const { owed, shunned } = recall(knowledge, game, board, team, open);
  const rivals =
    game.mode === "two-keys" ? [] : recall(knowledge, game, board, rivalOf(team), open).owed;

  const now = (place: number): number => pulls?.[place] ?? 0;
  const against = (place: number): number =>
    SWAY.rivals * (rivals[place] ?? 0) +
    SWAY.shunned * (shunned[place] ?? 0) +
    (number === 0 ? SWAY.zero * now(place) : 0);
  const forOld = owed.map((pull, place) => pull - against(place));
  const forNew = owed.map(
    (pull, place) => (number === 0 ? 0 : now(place)) + SWAY.owed * pull - against(place),
  );

  const daring = DARING * urgencyOf(game, team);
  const due =
    typeof number === "number"
      ? number - game.guesses
      : number
        ? open.length
        : UNNUMBERED - game.guesses;
  const bar = (number === "unlimited" ? SURE_OF_OLD : SURE_ENOUGH) - daring;
  const fresh = byPull(open, forNew)
    .slice(0, Math.max(0, due))
    .filter((place) => (forNew[place] ?? 0) >= bar);
  const old = byPull(open, forOld).filter(
    (place) => !fresh.includes(place) && (forOld[place] ?? 0) >= SURE_OF_OLD - daring,
  );
  // A turn that it understands opens with the clue in play, however faint.
  const [forced] = byPull(open, pulls && number !== 0 ? forNew : forOld);
  const opening = !game.guesses && pulls && number !== 0 && forced !== undefined ? [forced] : [];
  const sure = [...new Set([...opening, ...fresh, ...old])].slice(0, game.guessesLeft ?? undefined);
  return { understood: pulls !== null, sure, forced };
}
