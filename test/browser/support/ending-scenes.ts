/** Games won together, whose headlines and awards are the longest, on a phone and on a TV. */
import { LONG_CLUE, LONG_NAMES } from "./game-scenes.ts";

async function* screens(page, table, name) {
  await table.show(page, table.host);
  await page.locator(".award").nth(2).waitFor();
  yield name;
  await page.goto(`/${table.code}/tv`);
  await page.locator(".tonight, .tv-keys").waitFor();
  yield `TV, ${name}`;
}

export async function* endings(page, newTable, language) {
  const team = await (await newTable({ language, mode: "one-team" }, LONG_NAMES)).start();
  await team.clue({ word: LONG_CLUE, number: 9, honour: true });
  for (const card of team.cards("red")) await team.guess(card);
  yield* screens(page, team, "one team wins");

  const pair = await (await newTable({ language, mode: "two-keys" }, LONG_NAMES)).start();
  for (const [giver, guesser] of [pair.clients, pair.clients.toReversed()]) {
    await pair.clue({ number: 9 }, giver);
    for (const card of pair.cards("agent", giver)) await pair.guess(card, guesser);
  }
  yield* screens(page, pair, "two keys win");
}
