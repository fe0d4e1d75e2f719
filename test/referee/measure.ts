// Prints the figures in docs/referee.md: npx tsx test/referee/measure.ts
import { judgeClue } from "../../worker/game/referee.ts";
import { DECK_EN } from "../../worker/words/deck-en.ts";
import { DECK_ES } from "../../worker/words/deck-es.ts";
import { judgeCases } from "./case-sets.ts";
import { tryOrdinaryWords } from "./nagging.ts";

function time(work) {
  const start = performance.now();
  work();
  return performance.now() - start;
}

for (const [language, deck] of Object.entries({ es: DECK_ES, en: DECK_EN })) {
  const board = deck.slice(0, 25);
  const judge = (clue) => judgeClue(clue, board, language);
  const first = time(() => judge("robot"));
  for (const set of ["first", "second", "third", "hard"]) {
    const cases = judgeCases(`${set}-${language}.txt`, language);
    console.log(language, set, cases.filter(({ right }) => right).length, "of", cases.length);
  }
  const { words, held, trials } = tryOrdinaryWords(language);
  console.log(language, "held back", held.length, "of", trials);
  const later = time(() => words.map(judge)) / words.length;
  console.log(language, `first call ${first.toFixed(1)} ms, later calls ${later.toFixed(2)} ms`);
}
