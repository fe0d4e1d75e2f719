// Prints the figures in docs/referee.md: npx tsx test/referee/measure.ts

import { readdirSync } from "node:fs";
import { LANGUAGES } from "../../worker/content/catalog.ts";
import { judgeCases } from "./case-sets.ts";
import { tryOrdinaryWords } from "./nagging.ts";

const files = readdirSync(new URL(".", import.meta.url));

for (const { id } of LANGUAGES.filter(({ id }) => files.includes(`ordinary-${id}.txt`))) {
  for (const file of files.filter(
    (name) => name.endsWith(`-${id}.txt`) && !name.startsWith("ordinary"),
  )) {
    const cases = judgeCases(file, id);
    console.log(file, cases.filter(({ right }) => right).length, "of", cases.length);
  }
  const { held, trials } = tryOrdinaryWords(id);
  console.log(id, `held back ${((100 * held.length) / trials).toFixed(2)}% of ${trials}`);
}
