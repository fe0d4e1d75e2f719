import { shuffle } from "../../../worker/game/shuffle.ts";

/** Shuffles these keys, together, among these cards. */
function mix(keys, which, cards, random) {
  const source = shuffle(cards, random);
  return keys.map((key, index) =>
    which.includes(index) ? key.map((own, card) => key[source[cards.indexOf(card)]] ?? own) : key,
  );
}

/**
 * Other keys that would have produced the same facts. `known` is the key that the observers hold,
 * if any. It stays as it is, and the two keys still overlap as the rules say.
 */
export function twinKeys({ deal: { keys }, facts }, known, random) {
  const all = [...keys[0].keys()];
  const judged = (index) =>
    facts
      .filter((fact) => keys.length === 1 || fact.team === ["red", "blue"][index])
      .map((fact) => fact.card);
  const untouched = all.filter((card) => !facts.some((fact) => fact.card === card));
  if (known === undefined) return mix(keys, [0, 1], untouched, random);

  const hidden = 1 - known;
  const among = (cards) =>
    ["agent", "bystander", "assassin"].reduce(
      (mixed, identity) =>
        mix(
          mixed,
          [hidden],
          cards.filter((card) => keys[known][card] === identity),
          random,
        ),
      keys,
    );
  // A card guessed from the known key still hides what the other key makes of it. That a side is
  // done is public, though, so such cards can change only if neither twin gets that far.
  const bold = among(all.filter((card) => !judged(hidden).includes(card)));
  const unfinished = (twin) => untouched.some((card) => twin[hidden][card] === "agent");
  return unfinished(keys) && unfinished(bold) ? bold : among(untouched);
}
