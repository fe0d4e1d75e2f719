/** Own lists, manners and what computers say, in whole games by the real rules. */
import { describe, expect, test } from "vitest";
import { dataFiles, parseData } from "../../cli/bots/data.ts";
import { seeded } from "../../cli/bots/seeded.ts";
import { HOST, Table } from "../../cli/bots/table.ts";
import { knowledgeOf } from "../../cli/knowledge.ts";
import { decide } from "../../worker/bots/decide.ts";
import { looksDerived } from "../../worker/bots/shortlist.ts";
import { keyOf, termsWithKey } from "../../worker/bots/terms.ts";
import { DECKS } from "../../worker/content/catalog.ts";

const KNOWN = `justice winter doctor laughing Paris bread salary fear horses rain school wine
  election mountain sleep king computer ocean cheap music grandmother football`.split(/\s+/);
const UNKNOWN = ["Zzxqk", "Qqzxw", "Vvkjx"];

const games = (count, settings, words) =>
  Array.from({ length: count }, (_, seed) => new Table(settings, seeded(`${seed}`), words));
const ofType = (moves, type) => moves.filter(({ draft }) => draft.type === type);

test.each(DECKS.filter(({ language }) => ["es", "en"].includes(language)))(
  "a game with $id is played to its end with a word for every clue",
  ({ id, language }) => {
    const [table] = games(1, { language, decks: [id] });
    const clues = ofType(table.playOut(), "clue");
    expect(clues.filter(({ draft }) => !draft.word || draft.aside)).toEqual([]);
    expect(table.view(HOST).game.outcome.winner).toMatch(/red|blue/);
  },
);

describe("with words that it does not know", () => {
  const play = () => games(16, { language: "en" }, [...KNOWN, ...UNKNOWN]);
  const unknownOf = ({ game, key }) =>
    game.cards.flatMap(({ word, identity }, card) =>
      UNKNOWN.includes(word) && !identity && key[card] === game.team ? card : [],
    );

  test("a spymaster never means one, and gives no word only when nothing else is left", () => {
    const clues = play().flatMap((table) => ofType(table.playOut(), "clue"));
    for (const { view, draft } of clues) {
      const unknown = unknownOf(view);
      expect((draft.marks ?? []).filter((card) => unknown.includes(card))).toEqual([]);
      const stumped = unknown.length === view.game.left[view.game.team];
      expect([!draft.word, draft.aside?.says === "stumped"]).toEqual([stumped, stumped]);
    }
    expect(clues.some(({ draft }) => !draft.word)).toBe(true);
  });

  test("it says the same whoever they belong to, and the end names its own", () => {
    const counts = play().map((table) => {
      const own = unknownOf(table.step().view);
      expect(table.view(HOST).game.log[0].aside).toEqual({ says: "gaps" });
      table.playOut();
      expect(table.view(HOST).game.log[0].aside).toEqual({ says: "gaps", cards: own });
      return own.length;
    });
    expect([counts.includes(0), counts.some(Boolean)]).toEqual([true, true]);
  });
});

test("every stop has a reason, and the cards of a doubt show only at the end", () => {
  const doubts = (table) => table.view(HOST).game.log.filter(({ aside }) => aside?.cards?.length);
  const ended = games(10, { language: "en" }).flatMap((table) => {
    while (!table.view(HOST).game.outcome) {
      expect(doubts(table)).toEqual([]);
      const { draft } = table.step();
      if (draft.type === "stop") expect(draft.aside.says).toMatch(/^(done|unsure|torn|pass)$/);
    }
    return doubts(table);
  });
  expect(Math.min(...ended.map(({ aside }) => aside.cards.length))).toBe(2);
});

test("in the same positions, a careful computer asks for fewer cards and guesses less", () => {
  const moves = games(10, { language: "en" }).flatMap((table) => table.playOut());
  const careful = moves.map(({ view }) => {
    const people = view.room.people.map((each) => ({ ...each, manner: "careful" }));
    return { draft: decide({ ...view, room: { ...view.room, people } }, knowledgeOf("en")) };
  });
  const asked = (all) => ofType(all, "clue").reduce((sum, { draft }) => sum + draft.number, 0);
  expect(asked(careful)).toBeLessThan(0.95 * asked(moves));
  expect(ofType(careful, "guess").length).toBeLessThan(ofType(moves, "guess").length);
});

test.each(["es", "en"])("in One team in %s, its clues ask for over two cards each", (language) => {
  const clues = games(15, { language, mode: "one-team" }).flatMap((table) =>
    ofType(table.playOut(), "clue").slice(0, 2),
  );
  expect(clues.reduce((sum, { draft }) => sum + draft.number, 0) / clues.length).toBeGreaterThan(
    2.3,
  );
});

test.each([
  ["par", "PAREJA", true],
  ["piñón", "PINO", true],
  ["boda", "PAREJA", false],
])("%s for %s looks derived: %s", (clue, card, derived) => {
  expect(looksDerived(clue, card)).toBe(derived);
});

test.each([
  ["es", "concha"],
  ["en", "cock"],
])("in %s no rude word may be given, such as %s", (language, example) => {
  const { rude } = parseData(language, dataFiles(language));
  const knowledge = knowledgeOf(language);
  const isGivable = (word) =>
    termsWithKey(knowledge, keyOf(word)).some((term) => knowledge.givable[term]);
  expect(rude).toContain(example);
  expect(rude.filter(isGivable)).toEqual([]);
});
