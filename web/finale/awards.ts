/** The awards of a finished game. Each is for something done well, or bravely. Pure. */
import { isCutShort } from "../../worker/game/types.ts";
import type { GameView, PersonView } from "../../worker/protocol/view.ts";
import { type Actor, type Guess, type Round, roundsOf } from "./story.ts";

/** From the most telling to the least. The last few see that even the shortest game has two. */
const KINDS = [
  "best-clue",
  "longest-run",
  "cool-head",
  "mind-reader",
  "last-agent",
  "sure-hand",
  "steady-guide",
  "first-contact",
  "icebreaker",
  "leap-of-faith",
] as const;

export type AwardKind = (typeof KINDS)[number];

export interface Award {
  kind: AwardKind;
  to: Actor;
  /** How many agents it is for. */
  count: number;
  clue?: string | null;
  card?: number;
}

type Claim = Omit<Award, "kind">;

const MOST = 3;

const idOf = ({ person, team, leads }: Actor): string => `${person?.id ?? `${team} ${leads}`}`;

/** Each actor's things, in the order in which the actors first appear. */
function byActor<T>(items: T[], actorOf: (item: T) => Actor): [Actor, T[]][] {
  const groups = new Map<string, [Actor, T[]]>();
  for (const item of items) {
    const actor = actorOf(item);
    groups.set(idOf(actor), [actor, [...(groups.get(idOf(actor))?.[1] ?? []), item]]);
  }
  return [...groups.values()];
}

const hitsIn = (guesses: Guess[]): Guess[] => guesses.filter(({ hit }) => hit);

function longestRun(guesses: Guess[]): number {
  let [run, longest] = [0, 0];
  for (const { hit } of guesses) {
    run = hit ? run + 1 : 0;
    longest = Math.max(longest, run);
  }
  return longest;
}

/** Those with the highest count, if it is at least that. */
function highest(claims: Claim[], least: number): Claim[] {
  const most = Math.max(least, ...claims.map(({ count }) => count));
  return claims.filter(({ count }) => count === most);
}

/** Who has earned each award. Several have where they tie. */
function claimsOf(game: GameView, rounds: Round[]): Record<AwardKind, Claim[]> {
  const all = rounds.flatMap(({ guesses }) => guesses);
  const guessers = byActor(all, ({ by }) => by);
  const clues = rounds.flatMap(({ clue, guesses }) =>
    clue ? { to: clue.by, clue: clue.word, count: hitsIn(guesses).length } : [],
  );
  const forCard = (guess?: Guess | false): Claim[] =>
    guess ? [{ to: guess.by, card: guess.card, count: 1 }] : [];
  const last = all.at(-1);
  const foundLast = game.outcome?.reason === "agents" && game.log.at(-1)?.type === "guess";
  const sudden = hitsIn(rounds.find(({ clue }) => !clue)?.guesses ?? []);
  const readMinds = rounds.flatMap(({ clue, guesses }): Claim[] =>
    byActor(hitsIn(guesses), ({ by }) => by)
      .filter(([, hits]) => clue?.marks.every((mark) => hits.some(({ card }) => card === mark)))
      .map(([to]) => ({ to, clue: clue?.word, count: clue?.marks.length ?? 0 })),
  );
  return {
    "best-clue": highest(clues, 2),
    "longest-run": highest(
      guessers.map(([to, own]) => ({ to, count: longestRun(own) })),
      2,
    ),
    "cool-head": highest(
      byActor(sudden, ({ by }) => by).map(([to, own]) => ({ to, count: own.length })),
      1,
    ),
    "mind-reader": highest(readMinds, 2),
    "last-agent": forCard(foundLast && last?.hit && last),
    "sure-hand": guessers
      .filter(([, own]) => own.length > 1 && own.every(({ hit }) => hit))
      .map(([to, own]) => ({ to, count: own.length })),
    "steady-guide": byActor(clues, ({ to }) => to)
      .filter(([, own]) => own.length > 1 && own.every(({ count }) => count))
      .map(([to, own]) => ({ to, count: own.length })),
    "first-contact": forCard(hitsIn(all)[0]),
    icebreaker: clues.slice(0, 1),
    "leap-of-faith": forCard(last?.result === "assassin" && last),
  };
}

/** Up to three, of different kinds, spread over as many people as have earned one. */
export function awardsOf(game: GameView, people: PersonView[]): Award[] {
  if (!game.outcome || isCutShort(game.outcome)) return [];
  const claims = claimsOf(game, roundsOf(game, people));
  const earned = KINDS.flatMap((kind) => claims[kind].map((claim): Award => ({ kind, ...claim })));
  const given: Award[] = [];
  const isNew = ({ to }: Award): boolean => !given.some((each) => idOf(each.to) === idOf(to));
  const isHuman = ({ to }: Award): boolean => !to.person?.computer;
  // The best clue always has its place. Computers get what is left when people have had one each.
  const passes: ((award: Award) => boolean)[] = [
    ({ kind }) => kind === "best-clue",
    (award) => isHuman(award) && isNew(award),
    isHuman,
    () => true,
  ];
  for (const wanted of passes) {
    for (const award of earned) {
      const isOpen = given.length < MOST && !given.some(({ kind }) => kind === award.kind);
      if (isOpen && wanted(award)) given.push(award);
    }
  }
  return earned.filter((award) => given.includes(award));
}
