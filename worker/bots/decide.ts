/** A computer player: a pure function from what its seat may see to an ordinary command. */
import { roleOf } from "../game/seats.ts";
import {
  type Aside,
  DEFAULT_MANNER,
  type Identity,
  type Key,
  type Manner,
  rivalOf,
  type Team,
} from "../game/types.ts";
import type { Draft } from "../protocol/commands.ts";
import type { GameView, Pointer, RoomView, View, YouView } from "../protocol/view.ts";
import type { Stake } from "./clue-value.ts";
import { daringOf } from "./daring.ts";
import type { Knowledge } from "./knowledge.ts";
import { type Intention, intend, leastKnown } from "./operative.ts";
import { boardOf } from "./paths.ts";
import { chooseClue, ownToCover, type Position, rivalToCover, unclueable } from "./spymaster.ts";

interface Turn {
  knowledge: Knowledge;
  room: RoomView;
  game: GameView;
  you: YouView;
  manner: Manner;
  at: { game: number; step: number };
}

/** Null when it has nothing to do, or nothing to add. */
export function decide(view: View, knowledge: Knowledge): Draft | null {
  const { room, game, key, you, pointers } = view;
  if (!game || !you) return null;
  const manner = room.people.find(({ id }) => id === you.id)?.manner ?? DEFAULT_MANNER;
  const at = { game: game.number, step: game.step };
  const turn: Turn = { knowledge, room, game, you, manner, at };
  const { gives, guesses } = roleOf(you.seat);
  const helping = room.people.some(
    (each) => each.seat === you.seat && each.connected && !each.computer,
  );
  if (gives && key && (you.can.includes("cover") || you.can.includes("clue"))) {
    return helping ? null : lead(turn, gives, key);
  }
  // Where clues may be spoken, guessing is open before there is one.
  const team = game.team ?? guesses[0];
  if (!team || !you.can.includes("guess") || game.phase === "clue") return null;
  const intention = intend(knowledge, game, team, you.choices, daringOf(game, team, manner));
  if (helping) return advise(turn, intention, pointers);
  return game.phase === "sudden" ? lastChance(turn, intention, team) : answer(turn, intention);
}

function stakeOf(identity: Identity | undefined, team: Team): Stake {
  if (identity === team || identity === "agent") return "own";
  return identity === "assassin" || identity === "bystander" ? identity : "rival";
}

function lead({ knowledge, room, game, you, manner, at }: Turn, team: Team, key: Key): Draft {
  const clues = game.log.filter((entry) => entry.type === "clue");
  const position: Position = {
    words: game.cards.map(({ word }) => word),
    stakes: game.cards.map(({ identity, missed }, card) =>
      identity || missed?.includes(team) ? null : stakeOf(key[card], team),
    ),
    visible: game.cards.flatMap(({ word, identity }) => (identity ? [] : [word])),
    given: clues.flatMap(({ word }) => word ?? []),
    rules: room.settings.rules,
    daring: daringOf(game, team, manner),
  };
  if (you.can.includes("cover")) {
    const card = (game.phase === "cover" ? rivalToCover : ownToCover)(knowledge, position);
    return { type: "cover", ...at, card: card ?? 0 };
  }
  const plan = chooseClue(knowledge, position);
  const cards = unclueable(knowledge, position);
  if (!plan) return { type: "clue", ...at, aside: { says: "stumped", cards } };
  const { word, targets } = plan;
  // What it says aloud depends on the board alone. Which of the words are its own stays private.
  const hasGaps = boardOf(knowledge, position.words).masses.includes(0);
  const first = !clues.some((clue) => clue.team === team);
  const aside: Aside | undefined = hasGaps && first ? { says: "gaps", cards } : undefined;
  return { type: "clue", ...at, word, number: targets.length, marks: targets, aside };
}

const isStumped = ({ log }: GameView): boolean =>
  log.findLast((entry) => entry.type === "clue")?.aside?.says === "stumped";

/** A person in its seat makes the moves, and it only points. */
function advise({ game, you, at }: Turn, intention: Intention, pointers: Pointer[]): Draft | null {
  const { lost, readAs, sure } = intention;
  if (game.clue?.word && (lost || readAs) && you.can.includes("unknown")) {
    return { type: "unknown", ...at, aside: { says: lost, readAs } };
  }
  const standing = pointers.find(({ by }) => by === you.id)?.cards ?? [];
  if (standing.length === sure.length && sure.every((card) => standing.includes(card))) return null;
  return { type: "point", game: game.number, turn: game.turn, cards: sure };
}

function answer({ knowledge, game, you, at }: Turn, intention: Intention): Draft {
  const { lost, readAs, sure, faint, torn: cards, why } = intention;
  const fresh = !game.guesses;
  if (isStumped(game) && fresh && !sure.length) {
    const card = leastKnown(knowledge, game, you.choices) ?? 0;
    return { type: "guess", ...at, card, aside: { says: "long-shot" } };
  }
  if (lost && !isStumped(game) && you.can.includes("unknown")) {
    return { type: "unknown", ...at, aside: { says: lost } };
  }
  const [card] = sure;
  if (card === undefined) {
    return { type: "stop", ...at, aside: { says: fresh ? "pass" : lost ? "unsure" : why, cards } };
  }
  const says = lost ? "earlier" : faint ? "long-shot" : undefined;
  const aside: Aside = {
    says: fresh ? says : undefined,
    readAs: fresh ? readAs : undefined,
    cards: cards.includes(card) ? cards : undefined,
  };
  return {
    type: "guess",
    ...at,
    card,
    aside: Object.values(aside).some(Boolean) ? aside : undefined,
  };
}

/** In sudden death a miss loses, so it only gambles or gives up once no person can do better. */
function lastChance(
  { room, game, you, at }: Turn,
  { sure, lead }: Intention,
  team: Team,
): Draft | null {
  if (sure[0] !== undefined) return { type: "guess", ...at, card: sure[0] };
  const awaited =
    !game.done?.includes(rivalOf(team)) && room.people.some((each) => each.seat && !each.computer);
  if (!awaited) {
    return lead === undefined
      ? { type: "stop", ...at, aside: { says: "nothing" } }
      : { type: "guess", ...at, card: lead, aside: { says: "long-shot" } };
  }
  return you.can.includes("unknown")
    ? { type: "unknown", ...at, aside: { says: "nothing" } }
    : null;
}
