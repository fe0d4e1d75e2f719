import { describe, expect, test } from "vitest";
import { judgeCases } from "./case-sets.ts";

/** Every other case must be right. These stay in the sets so that the score is not flattered. */
const KNOWN_MISSES = {
  "first-es": [],
  "first-en": [],
  "second-es": [],
  "second-en": ["CORN:cornucopia"],
  "third-es": [],
  "third-en": [],
  "hard-es": ["CARLOS:carlitos", "OJO:ojiplático"],
  "hard-en": ["GO:goes", "ARM:disarmament", "HAND:handlebar", "HEAL:he'll"],
  "kinds-pt": ["PÃO:pães", "SOL:girassol", "LEÃO:leoa"],
  "kinds-fr": ["ŒIL:yeux"],
  "kinds-de": ["LAUFEN:läuft"],
  "kinds-it": [],
  "kinds-ca": [],
  "kinds-nl": ["SCHIP:schepen"],
  "kinds-pl": ["PIES:psy", "RĘKA:ręce"],
  "kinds-tr": [],
  "kinds-ru": ["ОКНО:окон"],
  "kinds-ja": [],
};

describe.each(Object.entries(KNOWN_MISSES))("model-labelled set %s", (name, misses) => {
  const cases = judgeCases(`${name}.txt`, name.slice(-2));

  test("no legal clue is refused", () => {
    expect(cases.filter(({ legal, verdict }) => legal && verdict === "refused")).toEqual([]);
  });

  test("only the known misses get a wrong verdict", () => {
    expect(cases.length).toBeGreaterThan(name.startsWith("kinds") ? 20 : 100);
    expect(cases.filter(({ right }) => !right).map(({ pair }) => pair)).toEqual(misses);
  });
});
