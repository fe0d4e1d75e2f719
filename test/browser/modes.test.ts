import { expect, test } from "vitest";
import { useDevices } from "./support/browser.ts";
import { dealt } from "./support/company.ts";
import { cardsOf, choose, giveClue, press } from "./support/play.ts";
import { countOf, textOf } from "./support/shows.ts";

const device = useDevices();

test("One team covers for the rival, and wins with a score and a title", async () => {
  const table = await dealt({ mode: "one-team" });
  const spymaster = await table.show(await device("phone"), "red-spymaster");
  const operative = await table.show(await device("phone"), "red-operative");
  const [first, ...rest] = table.cards("red");
  await giveClue(spymaster);
  await choose(operative, first);
  await press(operative, "End turn");
  await textOf(operative, ".prompt").toBe("Ana covers an agent for the rival");
  await textOf(spymaster, ".prompt").toBe("The rival's turn: cover one blue agent");
  await countOf(spymaster, '.card[aria-disabled="false"]').toBe(8);
  await choose(spymaster, (await cardsOf(spymaster, "blue"))[0]);
  await giveClue(spymaster, 8);
  for (const index of rest) await choose(operative, index);
  for (const page of [spymaster, operative]) {
    await textOf(page, ".prompt").toBe("Mission accomplished7 points of 8 · Master of shadows");
  }
});

test("a Shared operative guesses for both teams, until one wins", async () => {
  const table = await dealt({ mode: "shared" });
  const page = await table.show(await device("phone"), "shared-operative");
  await table.clue("red-spymaster");
  await textOf(page, ".prompt h1").toBe("Red team: your turn to guess");
  const [slip, ...rest] = table.cards("blue");
  await choose(page, slip);
  await table.clue("blue-spymaster", "unlimited");
  await textOf(page, ".prompt").toMatch(/^Blue team: your turn to guess.*∞No limit/);
  for (const index of rest) await choose(page, index);
  await textOf(page, ".prompt").toBe("Blue winsEvery agent found");
});

test("with spoken clues, guessing waits for nobody, and the assassin ends it", async () => {
  const table = await dealt({ mode: "shared", spoken: true });
  const page = await table.show(await device("tablet"), "shared-operative");
  await textOf(page, ".prompt").toBe("Red team: hear the clue, then guess");
  await choose(page, table.cards("red")[0]);
  await choose(page, table.cards("assassin")[0]);
  await textOf(page, ".prompt").toBe("Blue winsThe assassin was uncovered");
  expect((await table.game()).log[0]).toMatchObject({ type: "clue", word: null });
});
