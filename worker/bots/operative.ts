/** Guessing. Nothing here is ever handed a key. */
import { type Aside, rivalOf, type Team } from "../game/types.ts";
import type { GameView } from "../protocol/view.ts";
import { byPull, FAINT, hasLink, strongest, understand } from "./association.ts";
import type { Knowledge } from "./knowledge.ts";
import { recall, UNNUMBERED } from "./memory.ts";
import { boardOf } from "./paths.ts";

/** The pull of a card that a clue plainly fits. */
const FITS = 0.4;
/** The pull that is worth a guess nobody forces, and how far daring lowers it. */
const SURE_ENOUGH = 0.33;
const DARING = 0.16;
/** An old clue has already failed once, so it needs to be clearer. */
const SURE_OF_OLD = 0.56;
/** Cards whose pulls differ by less are hard to choose between. */
const CLOSE = 0.07;
const MOST_TORN = 3;
/** How much other clues sway the choice for the clue in play. */
const SWAY = { owed: 0.15, rivals: 0.08, shunned: 0.5 };

export interface Intention {
  /** Why the clue in play is of no use to it, if so. */
  lost?: "unknown" | "no-link";
  readAs?: string;
  /** The cards that it believes in, best first. */
  sure: number[];
  /** The clue in play leads to the first of them only faintly. */
  faint: boolean;
  /** Its best lead, however slight, if it has any. */
  lead?: number;
  /** The cards that are about as likely as its next choice, with that one. */
  torn: number[];
  /** What it would say if it stopped now. */
  why: Aside["says"];
}

/** `team` gave the clues, and `open` holds the cards that may be guessed. */
export function intend(
  knowledge: Knowledge,
  game: GameView,
  team: Team,
  open: number[],
  daring: number,
): Intention {
  const board = boardOf(
    knowledge,
    game.cards.map((card) => card.word),
  );
  const { word = null, number = null } = game.clue ?? {};
  // The cards that it has found count too, so that its reading does not change within a turn.
  const found = game.log.flatMap((entry) => (entry.type === "guess" ? [entry.card] : []));
  const offered = [...open, ...found.slice(found.length - game.guesses)];
  const read = word === null ? null : understand(knowledge, word, board, offered);
  const pulls = read && (number === 0 || hasLink(offered, read.pulls)) ? read.pulls : null;
  const now = (place: number): number => pulls?.[place] ?? 0;
  // The number 0 rules out what the clue fits, so an old clue must have meant some other card.
  const allowed = number === 0 ? open.filter((place) => now(place) < FITS) : open;
  const { owed, shunned } = recall(knowledge, game, board, team, allowed);
  const rivals = game.traits.twoKeys
    ? []
    : recall(knowledge, game, board, rivalOf(team), open).owed;

  const against = (place: number): number =>
    SWAY.rivals * (rivals[place] ?? 0) + SWAY.shunned * (shunned[place] ?? 0);
  const forOld = owed.map((pull, place) => pull - against(place));
  const forNew = owed.map(
    (pull, place) => (number === 0 ? 0 : now(place)) + SWAY.owed * pull - against(place),
  );

  const counted = number === "unlimited" ? open.length + game.guesses : (number ?? UNNUMBERED);
  const due = pulls ? Math.max(0, counted - game.guesses) : 0;
  const bar = (number === "unlimited" ? SURE_OF_OLD : SURE_ENOUGH) - DARING * daring;
  const [ranked, rankedOld] = [byPull(open, forNew), byPull(open, forOld)];
  // It leaves a card alone if one that the number has no room for fits as well. A bold player
  // minds that only where the fit is not plain.
  const beaten = (forNew[ranked[due] ?? -1] ?? 0) + CLOSE / 2;
  const doubt = daring < 0 ? beaten : Math.min(FITS, beaten);
  const fresh = ranked.slice(0, due).filter(
    // A turn that it understands opens with the clue in play, however faint.
    (place, at) => (!at && !game.guesses) || (forNew[place] ?? 0) >= Math.max(FAINT, bar, doubt),
  );
  const old = rankedOld.filter((place) => (forOld[place] ?? 0) >= SURE_OF_OLD - DARING * daring);
  const sure = [...new Set([...fresh, ...old])].slice(0, game.guessesLeft ?? undefined);

  const next = strongest(open, forNew);
  const close = ranked.filter((place) => (forNew[place] ?? 0) > Math.max(next - CLOSE, FAINT));
  const torn = due && close.length > due ? close.slice(0, MOST_TORN) : [];
  return {
    lost: pulls ? undefined : read ? "no-link" : "unknown",
    readAs: pulls ? read?.readAs : undefined,
    sure,
    faint: fresh.length > 0 && strongest(fresh, pulls ?? []) < FAINT,
    lead: rankedOld.find((place) => (forOld[place] ?? 0) > 0),
    torn,
    why: !pulls ? "pass" : torn.length ? "torn" : due || !number ? "unsure" : "done",
  };
}

/** The open card that a spymaster with no clue to give most likely has left: one little known. */
export function leastKnown(
  knowledge: Knowledge,
  game: GameView,
  open: number[],
): number | undefined {
  const words = game.cards.map((card) => card.word);
  return byPull(open, boardOf(knowledge, words).masses).at(-1);
}
