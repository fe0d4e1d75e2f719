import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { LANGUAGES } from "../../worker/content/catalog.ts";
import { deckWords } from "../../worker/content/decks.ts";
import { HOUSE_PRESETS } from "../../worker/game/house-rules.ts";
import { judgeClue } from "../../worker/game/referee.ts";

function says(language, card, clue, rules) {
  const { verdict, reason } = judgeClue(clue, [card], language, rules);
  return reason ? `${verdict} ${reason}` : verdict;
}

test.each([
  ["es", "PERRO", "perrito", "suspect diminutive"],
  ["es", "GOLPE", "golpazo", "suspect augmentative"],
  ["es", "RICO", "riquísimo", "suspect superlative"],
  ["es", "GATO", "gata", "suspect gender"],
  ["es", "PERRITO", "perro", "suspect derived"],
  ["es", "SOL", "girasol", "suspect compound"],
  ["es", "RASCACIELOS", "cielo", "suspect compound-part"],
  ["es", "VACA", "baca", "suspect homophone"],
  ["es", "PAPA", "papás", "suspect accent"],
  ["es", "MES", "mesa", "ok"],
  ["es", "PAÍS", "pai", "ok"],
  ["es", "LÁPIZ", "lapices", "refused plural"],
  ["en", "RUN", "ran", "suspect inflection"],
  ["en", "HARBOR", "harbour", "suspect spelling"],
  ["en", "NEW", "news", "ok"],
  ["en", "TEAS", "teases", "suspect homophone"],
  ["en", "TOE", "toy", "ok"],
])("%s: with %s visible, %s is %s", (language, card, clue, expected) => {
  expect(says(language, card, clue)).toBe(expected);
});

describe("input as it is typed", () => {
  test.each([
    ["es", "LEÓN", "leo\u0301n", "refused visible"],
    ["es", "CAN\u0303A", "caña", "refused visible"],
    ["es", "PERRO", "\u00a0«PeRRo».\n", "refused visible"],
    ["es", "PERRO", "pe\u200br\u00adro\ufeff", "refused visible"],
    ["es", "PERRO", "ｐｅｒｒｏ🐶", "refused visible"],
    ["es", "PERRO", "p-e-r-r-o", "refused visible"],
    ["es", "PERRO", "p3rr0", "suspect spelling"],
    ["es", "PERRO", "p\u0435rro", "suspect spelling"],
    ["es", "PERRO", "perroooo", "suspect spelling"],
    ["es", "PERRO", "perro-lobo", "suspect compound"],
    ["es", "PERRO", "miPerroFiel", "suspect compound"],
    ["es", "MESA", "ojo_de_buey", "refused several-words"],
    ["es", "MESA", "ojo\u3164buey", "refused several-words"],
    ["es", "MESA", "ojo-de-buey", "suspect compound"],
    ["es", "MESA", "ojoDeBuey", "suspect compound"],
    ["es", "MESA", "EE. UU.", "suspect acronym"],
    ["es", "MESA", " ¿? \u200b", "refused empty"],
    ["es", "MESA", "¡Silla!", "ok"],
    ["en", "HORSE", "horse’s", "suspect inflection"],
    ["en", "TABLE", "x-ray", "ok"],
    ["en", "TABLE", "McDonald", "ok"],
    ["en", "TABLE", "o’clock", "ok"],
    ["en", "TABLE", "3.14", "ok"],
    ["en", "ICE CREAM", "ice-cream", "refused visible"],
    ["en", "SPIDER-MAN", "spider", "suspect compound-part"],
    ["en", "R2-D2", "r2d2", "refused visible"],
    ["en", "APOLLO 13", "13", "refused phrase-word"],
    ["en", "🍕", "🍕", "refused visible"],
    ["en", "PIZZA 🍕", "pizza", "refused visible"],
    ["en", "🍕", "cheese", "ok"],
  ])("%s: with %s visible, %j is %s", (language, card, clue, expected) => {
    expect(says(language, card, clue)).toBe(expected);
  });
});

describe("house rules", () => {
  const { strict, anything } = HOUSE_PRESETS;
  test.each([
    ["MESA", "ojo de buey", { phrases: true }, "ok"],
    ["MESA", "ojo-de-buey", { phrases: true }, "ok"],
    ["MESA", "Peter Pan", { properNames: "several" }, "ok"],
    ["MESA", "Peter Pan", strict, "refused several-words"],
    ["PAN", "Peter Pan", anything, "refused visible"],
    ["OJO", "ojitos de buey", anything, "suspect diminutive"],
    ["LUNA DE MIEL", "ojo de buey", anything, "ok"],
    ["MESA", "O.N.U.", { acronyms: true }, "ok"],
    ["VACA", "baca", { homophones: true }, "ok"],
    ["ÓPERA", "opera", anything, "ok"],
    ["LEÓN", "leon", anything, "suspect spelling"],
    ["VACA", "vaquita", anything, "suspect diminutive"],
    ["VACA", "baca", { homophones: undefined }, "suspect homophone"],
  ])("with %s visible, %s under %j is %s", (card, clue, rules, expected) => {
    expect(says("es", card, clue, rules)).toBe(expected);
  });
});

test("the gravest breach is reported, with its card as it was passed in", () => {
  expect(judgeClue("perros", ["PERRITO", " Perro ", "MESA"], "es")).toEqual({
    verdict: "refused",
    reason: "plural",
    card: " Perro ",
  });
});

test.each(LANGUAGES.map(({ id }) => id))(
  "in the %s deck, a card is refused for itself and for no other",
  (language) => {
    const deck = deckWords(language);
    const reasons = deck.map(
      (card) => judgeClue(card.toLocaleLowerCase(language), [card], language).reason,
    );
    expect(new Set(reasons)).toEqual(new Set(["visible"]));
    const others = (card) => deck.filter((other) => other !== card);
    const refused = deck.filter(
      (card) => judgeClue(card, others(card), language).verdict === "refused",
    );
    expect(refused).toEqual([]);
  },
);

test.each([
  ["de", "der Arzt", "DER FLUSS", "ok"],
  ["de", "der Fluss", "DER FLUSS", "refused"],
  ["fr", "l'eau", "L'ÉCOLE", "ok"],
  ["es", "el médico", "EL RÍO", "ok"],
  ["en", "the doctor", "THE RIVER", "ok"],
  ["de", "guter Arzt", "DER FLUSS", "refused"],
])(
  "an article restricts nothing and is no second word: %s, %s with %s",
  (language, clue, card, verdict) => {
    expect(judgeClue(clue, [card], language).verdict).toBe(verdict);
  },
);

test("any text gets a verdict that names no card but a visible one", () => {
  const text = fc.oneof(fc.string({ unit: "binary" }), fc.string(), fc.lorem());
  fc.assert(
    fc.property(
      text,
      fc.array(text),
      fc.constantFrom(...LANGUAGES.map(({ id }) => id)),
      (clue, cards, language) => {
        expect([null, ...cards]).toContain(judgeClue(clue, cards, language).card);
      },
    ),
    { seed: 1, numRuns: 500 },
  );
});
