import { expect, test } from "vitest";
import { Client } from "../support/client.ts";
import { siteUrl, useDevices } from "./support/browser.ts";
import { dealt } from "./support/company.ts";
import { clueField } from "./support/controls.ts";
import { card, choose, giveClue, press } from "./support/play.ts";
import { countOf, textOf } from "./support/shows.ts";

const device = useDevices();

async function twoSides(settings = {}) {
  const table = await dealt({ mode: "two-keys", ...settings });
  const onBlue = (identity) => table.cards(identity, table.seats["blue-side"].view);
  return {
    table,
    red: await table.show(await device("phone"), "red-side"),
    blue: await table.show(await device("laptop"), "blue-side"),
    /** The cards with one identity on the red key and another on the blue. */
    pair: (red, blue) => table.cards(red).filter((index) => onBlue(blue).includes(index)),
  };
}

test("a bystander blocks one direction only, and fifteen agents win", async () => {
  const { table, red, blue, pair } = await twoSides();
  for (const page of [red, blue]) {
    await textOf(page, ".prompt").toBe("Either side may give the first clue");
    await textOf(page, ".tally").toBe("159 turns");
  }
  const [oneWay, ...blueOnly] = pair("bystander", "agent");
  await giveClue(red);
  await textOf(blue, ".ticker").toBe("Tap a card that fits the clue, then confirm");
  await choose(blue, oneWay);
  await textOf(red, ".tally").toBe("158 turns");
  expect(await card(red, oneWay).getAttribute("aria-label")).toContain("bystander on the red key");

  await giveClue(blue);
  await choose(red, blueOnly.pop());
  await press(red, "End turn");
  await giveClue(red);
  await textOf(blue, ".prompt h1").toBe("Blue side: your turn to guess");
  await textOf(blue, ".ticker").toBe("Guess from their clue: your colours do not count");
  expect(await card(blue, oneWay).getAttribute("aria-disabled")).toBe("true");
  for (const index of table.cards("agent")) await choose(blue, index);
  await textOf(blue, '[data-seat="red-side"]').toContain("All its agents found");
  await textOf(blue, ".ticker").toBe("Their key is finished: you give every clue");
  await textOf(red, ".ticker").toBe("Your key is finished: they give every clue");

  await giveClue(blue);
  for (const index of [oneWay, ...blueOnly, ...pair("assassin", "agent")]) await choose(red, index);
  for (const page of [red, blue]) await textOf(page, ".prompt h1").toBe("Mission accomplished");
  await textOf(blue, ".score").toBe("Together: 1 won, 0 lost");
});

test("out of turns, both sides guess with no clue, and one miss loses", async () => {
  const { table, red, blue, pair } = await twoSides();
  const blanks = pair("bystander", "bystander");
  const sides = ["red-side", "blue-side"];
  for (let turn = 0; turn < 9; turn++) {
    await table.clue(sides[turn % 2]);
    await table.move(sides[1 - (turn % 2)], "guess", { card: blanks[turn >> 1] });
  }
  for (const page of [red, blue]) {
    await textOf(page, ".prompt").toBe("Sudden death: no clues, and any miss loses");
    await countOf(page, ".card.covered").toBe(4);
    await countOf(page, ".clue-form").toBe(0);
  }
  await choose(red, pair("assassin", "agent")[0]);
  await choose(blue, pair("agent", "assassin")[0]);
  await textOf(red, ".count").toBe("13");
  await choose(red, pair("agent", "bystander")[0]);
  for (const page of [red, blue]) {
    await textOf(page, ".prompt").toBe("Mission failedA miss in sudden death");
  }
});

test("with spoken clues, whoever hears the first one can guess at once", async () => {
  const { red, blue, pair } = await twoSides({ spoken: true });
  await press(red, "We guess");
  await press(red, "Give clue");
  await clueField(red).waitFor();
  await press(red, "We guess");
  await choose(red, pair("bystander", "agent")[0]);
  await textOf(blue, ".prompt").toMatch(/^Red side is guessingSpoken clue/);
  await press(red, "End turn");

  await textOf(blue, ".prompt").toBe("Blue side: hear the clue, then guess");
  await clueField(red).waitFor();
  await choose(blue, pair("agent", "bystander")[0]);
  await textOf(red, ".tally").toBe("138 turns");
});

test("admitting an invalid clue costs one more turn", async () => {
  const { red, blue } = await twoSides();
  await giveClue(red);
  await press(red, "Invalid clue");
  await red.keyboard.press("Enter");
  await textOf(blue, ".log").toContain("Invalid clue: one turn lost");
  await textOf(blue, ".turns").toBe("8 turns");
});

test("a side of several is spoken of as a side, in a sentence that reads well", async () => {
  const table = await dealt({ mode: "two-keys" });
  const partner = await Client.join(siteUrl(), table.code, { name: "Eva" });
  await table.move("red-side", "assign", { person: partner.view.you.id, seat: "blue-side" });
  await table.clue("red-side");
  await table.move("blue-side", "guess", { card: table.cards("bystander")[0] });
  const english = await table.show(await device("phone"), "red-side");
  const spanish = await table.show(await device("phone", { locale: "es" }), "red-side");
  await textOf(english, ".prompt h1").toBe("Waiting for a clue from the blue side");
  await textOf(spanish, ".prompt h1").toBe("Esperando la pista del lado azul");
  await Promise.all([partner.close(), table.seats["blue-side"].close()]);
  await textOf(spanish, ".prompt h1").toBe("Esperando al lado azul (ausente)");
});

test("in sudden death with one key finished, each side is told who guesses", async () => {
  const { table, red, blue, pair } = await twoSides();
  await table.clue("red-side");
  for (const card of table.cards("agent")) await table.move("blue-side", "guess", { card });
  for (const card of pair("bystander", "bystander")) {
    await table.clue("blue-side");
    await table.move("red-side", "guess", { card });
  }
  await table.clue("blue-side");
  await table.move("red-side", "guess", { card: pair("assassin", "bystander")[0] });
  await textOf(red, ".ticker").toBe("Your key is finished: only your side guesses");
  await textOf(blue, ".ticker").toBe("Their key is finished: only their side guesses");
});
