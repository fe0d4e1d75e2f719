import { FINE, SUSPECT } from "../../support/memory-table.ts";
import { pick } from "../../support/seeded.ts";

/** The commands that bring a game nearer its end. */
const PROGRESS = ["clue", "guess", "cover", "withdraw", "concede", "rule"];

/** All that `you.can` speaks for. */
export const OFFERED = [
  ...PROGRESS,
  ...["stop", "point", "unknown", "consult", "answer-consult", "challenge", "admit"],
  ...["ask-undo", "answer-undo", "pause", "resume", "nudge", "start", "skip", "withdraw-consult"],
];

export const canProgress = (client) => client.view.you.can.some((type) => PROGRESS.includes(type));

/** Mostly an agent, since blind guesses would end nearly every game early on the assassin. */
function chooseCard({ keys, random }, { you, game }) {
  const key = keys[you.seat === "red-side" ? 1 : 0];
  const wanted = pick([["agent", game.team], ["agent", game.team], ["bystander"], []], random);
  const likely = you.choices.filter((card) => wanted.includes(key[card]));
  return pick(likely.length ? likely : you.choices, random) ?? 0;
}

/** Well-formed fields for any game command, so that only who sends it and when can be wrong. */
export function fieldsFor(table, { view }, type) {
  const { random } = table;
  const open = view.game.cards.flatMap((card, at) => (card.identity ? [] : [at]));
  const words = { consult: SUSPECT, "answer-consult": view.you.consult?.word ?? SUSPECT };
  const clue = {
    word: words[type] ?? FINE,
    number: pick(view.room.settings.rules.expert ? [0, 1, 2, 3, "unlimited"] : [1, 2, 9], random),
    marks: [pick(open, random)],
  };
  return {
    ...(type === "clue" && view.you.spoken && random() < 0.5 ? {} : clue),
    card: chooseCard(table, view),
    cards: [pick(open, random)],
    allow: random() < 0.6,
    upheld: random() < 0.5,
  };
}
