import { expect, test } from "vitest";
import { useDevices } from "./support/browser.ts";
import { inRoom, linkField, startButton } from "./support/controls.ts";
import { cardsOf, choose, giveClue, press, sit, start } from "./support/play.ts";
import { countOf, textOf, wordsOn } from "./support/shows.ts";

const device = useDevices();

async function giveName(page, name) {
  await page.getByLabel("Your name").fill(name);
  await press(page, "Enter the room");
  await inRoom(page);
}

async function joinFromHome(page, typed, name) {
  await page.goto("/");
  await page.getByLabel("Room code or link").fill(typed);
  await press(page, "Join");
  await giveName(page, name);
}

test("four friends go from the home page to a win and into a rematch", async () => {
  const everyone = [await device(), await device("phone"), await device(), await device("tablet")];
  const [ana, bruno, carla, dani] = everyone;
  await ana.goto("/");
  await press(ana, "Create a room");
  await giveName(ana, "Ana");
  const link = await linkField(ana).inputValue();
  const code = link.slice(-6);
  expect(ana.url()).toBe(link);
  await joinFromHome(bruno, ` ${code.slice(0, 3).toLowerCase()}-${code.slice(3)} `, "Bruno");
  await joinFromHome(carla, `Come and play! ${link}`, "Carla");
  await dani.goto(link.toLowerCase());
  await giveName(dani, "Dani");

  const teams = { red: [ana, bruno], blue: [carla, dani] };
  for (const [team, [spymaster, operative]] of Object.entries(teams)) {
    await sit(spymaster, `${team}-spymaster`);
    await sit(operative, `${team}-operative`);
  }
  await startButton(ana).waitFor();
  await start(ana);
  const agents = { red: await cardsOf(ana, "red"), blue: await cardsOf(carla, "blue") };
  const [first, second] = agents.red.length === 9 ? ["red", "blue"] : ["blue", "red"];
  expect([agents[first].length, agents[second].length]).toEqual([9, 8]);
  const words = await wordsOn(ana);

  // One turn ends by choice, the next on a bystander.
  await giveClue(teams[first][0], 2);
  await textOf(teams[first][1], ".prompt").toMatch(/your turn to guess.*zigurat2.*3 guesses left/);
  await choose(teams[first][1], agents[first].pop());
  await press(teams[first][1], "End turn");
  await giveClue(teams[second][0], 2);
  await choose(teams[second][1], agents[second].pop());

  for (const page of [bruno, carla]) await page.reload();
  await countOf(bruno, ".card.covered").toBe(2);
  expect(await wordsOn(bruno)).toEqual(words);
  await countOf(carla, ".card.keyed").toBe(23);
  for (const operative of [bruno, dani]) await countOf(operative, ".card.keyed").toBe(0);
  await choose(teams[second][1], (await cardsOf(ana, "bystander"))[0]);

  await giveClue(teams[first][0], 8);
  for (const index of agents[first]) await choose(teams[first][1], index);
  for (const page of everyone) {
    await textOf(page, ".prompt h1").toMatch(new RegExp(`^${first} wins$`, "i"));
    await countOf(page, ".card.keyed").toBe(14);
  }

  await press(bruno, "Rotate spymasters");
  for (const page of [bruno, dani]) await countOf(page, ".card.keyed").toBe(25);
  for (const page of [ana, carla]) await countOf(page, ".card.keyed, .card.covered").toBe(0);
  await textOf(ana, '[data-seat="red-spymaster"]').toContain("Bruno");
  await textOf(ana, ".score").toContain(first === "red" ? "Red 1 – 0 Blue" : "Red 0 – 1 Blue");
  expect((await wordsOn(ana)).filter((word) => words.includes(word))).toEqual([]);
}, 240_000);
