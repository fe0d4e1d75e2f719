import { describe, expect, test } from "vitest";
import { seeded } from "../../cli/bots/seeded.ts";
import { HOST, Table } from "../../cli/bots/table.ts";
import { knowledgeOf } from "../../cli/knowledge.ts";
import { decide } from "../../worker/bots/decide.ts";
import { HOUSE_PRESETS } from "../../worker/game/house-rules.ts";
import { MODE_IDS } from "../../worker/game/modes/index.ts";
import { shuffle } from "../../worker/game/shuffle.ts";

const cases = ["es", "en"].flatMap((language) => MODE_IDS.map((mode) => ({ language, mode })));

describe.each(cases)("$mode in $language", (settings) => {
  // The table throws on any refusal, which includes a clue that the referee does not call ok.
  test("games end by the rules, on new clues for own agents, with no names if strict", () => {
    for (let seed = 0; seed < 8; seed++) {
      const table = new Table({ ...settings, rules: HOUSE_PRESETS.strict }, seeded(`${seed}`));
      const clues = table.playOut().filter(({ draft }) => draft.type === "clue");
      expect(table.view(HOST).game.outcome.reason).toMatch(/agents|assassin|miss/);
      expect(new Set(clues.map(({ draft }) => draft.word)).size).toBe(clues.length);
      for (const { view, draft } of clues) {
        const own = settings.mode === "two-keys" ? "agent" : view.game.team;
        expect(draft.marks.map((card) => view.key[card])).toEqual(Array(draft.number).fill(own));
        expect(draft.word).toBe(draft.word.toLowerCase());
      }
    }
  });

  test("an operative's choices do not depend on the key", () => {
    const random = seeded("keys");
    const table = new Table(settings, random);
    let compared = 0;
    for (
      let before = table.room, move = table.step();
      move;
      before = table.room, move = table.step()
    ) {
      if (!["guess", "stop"].includes(move.draft.type)) continue;
      const { deal, facts } = before.match;
      const touched = new Set(facts.map((fact) => fact.card));
      const hidden = [...deal.words.keys()].filter((card) => !touched.has(card));
      const order = shuffle(hidden, random);
      const keys = deal.keys.map((key) =>
        key.map((is, card) => key[order[hidden.indexOf(card)]] ?? is),
      );
      const other = new Table(settings, random);
      other.room = {
        ...before,
        match: { ...before.match, deal: { ...deal, keys }, facts: [...facts] },
      };
      const view = other.view(move.view.you.id);
      expect(decide(view, knowledgeOf(settings.language))).toEqual(move.draft);
      compared++;
    }
    expect(compared).toBeGreaterThan(0);
  });
});

test("after a challenge is upheld, the rival covers an own agent and gives a clue", () => {
  const table = new Table({}, seeded("penalty"));
  const { team } = table.step().view.game;
  const rival = table.room.people.find(
    ({ seat }) => seat?.endsWith("spymaster") && !seat.startsWith(team),
  );
  const at = () => ({ game: 1, step: table.view(HOST).game.step });
  table.run(rival.id, { type: "challenge", ...at() });
  expect(table.step()).toBeNull();
  table.run(HOST, { type: "rule", ...at(), upheld: true });
  const { view, draft } = table.step();
  expect([draft.type, view.key[draft.card]]).toEqual(["cover", view.game.team]);
  expect(table.step().draft.type).toBe("clue");
});

test("a computer that has no lead in sudden death loses the game, which nobody cut short", () => {
  const facts = [{ type: "turn", team: null, phase: "sudden", turnsLeft: 0 }];
  const lost = new Table({ language: "en", mode: "two-keys" }, seeded("lost"));
  lost.room = { ...lost.room, match: { ...lost.room.match, facts } };
  expect(lost.playOut().map(({ draft }) => [draft.type, draft.aside.says])).toEqual([
    ["stop", "nothing"],
  ]);
  expect(lost.view(HOST).game.outcome).toEqual({ winner: null, reason: "miss" });
});
