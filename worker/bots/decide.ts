/** A computer player: a pure function from what its seat may see to an ordinary command. */
import { roleOf } from "../game/seats.ts";
import type { Identity, Key, Team } from "../game/types.ts";
import type { Draft } from "../protocol/commands.ts";
import type { GameView, Pointer, View, YouView } from "../protocol/view.ts";
import type { Stake } from "./forecast.ts";
import type { Knowledge } from "./knowledge.ts";
import { intend } from "./operative.ts";
import { chooseClue, ownToCover, type Position, rivalToCover } from "./spymaster.ts";
import { urgencyOf } from "./urgency.ts";

interface Turn {
  knowledge: Knowledge;
  game: GameView;
  you: YouView;
  at: { game: number; step: number };
}

/** Null when it has nothing to do, or nothing to add. */
export function decide(view: View, knowledge: Knowledge): Draft | null {
  const { room, game, key, you, pointers } = view;
  if (!game || !you) return null;
  const turn: Turn = { knowledge, game, you, at: { game: game.number, step: game.step } };
  const { gives, guesses } = roleOf(you.seat);
  const helping = room.people.some(
    (each) => each.seat === you.seat && each.connected && !each.computer,
  );
  if (gives && key && (you.can.includes("cover") || you.can.includes("clue"))) {
    return helping ? null : lead(turn, gives, key, room.settings.rules);
  }
  // Where clues may be spoken, guessing is open before there is one.
  const team = game.team ?? guesses[0];
  if (!team || !you.can.includes("guess") || game.phase === "clue") return null;
  return answer(turn, team, helping ? pointers : null);
}

function stakeOf(identity: Identity | undefined, team: Team): Stake {
  if (identity === team || identity === "agent") return "own";
  return identity === "assassin" || identity === "bystander" ? identity : "rival";
}

function lead(
  { knowledge, game, you, at }: Turn,
  team: Team,
  key: Key,
  rules: Position["rules"],
): Draft | null {
  const visible = game.cards
    .map((card, index) => ({ ...card, index }))
    .filter((card) => !card.identity);
  const position: Position = {
    words: visible.map(({ word }) => word),
    stakes: visible.map(({ index, missed }) =>
      missed?.includes(team) ? null : stakeOf(key[index], team),
    ),
    given: game.log.flatMap((entry) => (entry.type === "clue" && entry.word ? [entry.word] : [])),
    rules,
    urgency: urgencyOf(game, team),
  };
  const cardAt = (place = 0): number => visible[place]?.index ?? 0;
  if (you.can.includes("cover")) {
    const place = (game.phase === "cover" ? rivalToCover : ownToCover)(knowledge, position);
    return { type: "cover", ...at, card: cardAt(place) };
  }
  const plan = chooseClue(knowledge, position);
  return (
    plan && {
      type: "clue",
      ...at,
      word: plan.word,
      number: plan.targets.length,
      marks: plan.targets.map((place) => cardAt(place)),
    }
  );
}

/** With `pointers`, a person in its seat makes the moves and it only points. */
function answer(
  { knowledge, game, you, at }: Turn,
  team: Team,
  pointers: Pointer[] | null,
): Draft | null {
  const { understood, sure, forced } = intend(knowledge, game, team, you.choices);
  if (!understood && you.can.includes("unknown")) return { type: "unknown", ...at };
  if (pointers) {
    const standing = pointers.find(({ by }) => by === you.id)?.cards ?? [];
    if (standing.length === sure.length && sure.every((card) => standing.includes(card)))
      return null;
    return { type: "point", game: game.number, turn: game.turn, cards: sure };
  }
  const card = sure[0] ?? (you.can.includes("stop") ? undefined : forced);
  return card === undefined ? { type: "stop", ...at } : { type: "guess", ...at, card };
}
