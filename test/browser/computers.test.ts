import { test } from "vitest";
import { useDevices } from "./support/browser.ts";
import { clueFor } from "./support/known-clue.ts";
import { card, cardsOf, choose, gather, press, start } from "./support/play.ts";
import { countOf, textOf, wordsOn } from "./support/shows.ts";

const device = useDevices();

const OPEN = '.card[aria-disabled="false"]';

async function addComputers(page, ...seats) {
  for (const seat of seats) {
    await page.locator(`[data-seat="${seat}"]`).getByRole("button", { name: /^Add/ }).click();
    await textOf(page, `[data-seat="${seat}"] .person`).toContain("computer");
  }
}

/** Moves whenever the page asks for a task, until the game ends. Returns the number of moves. */
async function playOut(page, task, move) {
  for (let moves = 0; ; moves++) {
    await page.locator(`.play[data-task="${task}"], .prompt .result`).first().waitFor();
    if (await page.locator(".prompt .result").count()) return moves;
    await move();
  }
}

async function guessAnything(page) {
  const open = await page
    .locator(".board .card")
    .evaluateAll((cards, wanted) => cards.findIndex((each) => each.matches(wanted)), OPEN);
  await choose(page, open);
}

/** The computer may answer at once, so the clue is looked for in the log. */
async function clueAndWait(page, word) {
  const mine = page.locator(".log-clue.red");
  const before = await mine.count();
  await page.locator(".clue-form input").fill(word);
  await press(page, "Give clue");
  await mine.nth(before).waitFor();
}

test.each([
  ["en", "Play now", /^Mission (accomplished|failed)$/],
  ["es", "Jugar ya", /^Misión (cumplida|fallida)$/],
])("in %s, one tap starts a whole game with a computer spymaster", async (locale, tap, result) => {
  const page = await device("phone", { locale });
  await page.goto("/");
  await press(page, tap);
  await textOf(page, ".prompt .clue").toMatch(/^\p{L}+\d/u);
  await countOf(page, ".card.keyed").toBe(0);
  await playOut(page, "guess", () => guessAnything(page));
  await textOf(page, ".prompt .result").toMatch(result);
});

test("an operative plays Classic to its end with three computers", async () => {
  const page = await device();
  await gather({ "red-operative": page });
  await addComputers(page, "red-spymaster", "blue-spymaster", "blue-operative");
  await start(page);
  await playOut(page, "guess", () => guessAnything(page));
  await textOf(page, ".prompt .result").toMatch(/^(Red|Blue) wins$/);
});

test("a spymaster plays Classic to its end with three computers", async () => {
  const page = await device();
  await gather({ "red-spymaster": page });
  await addComputers(page, "red-operative", "blue-spymaster", "blue-operative");
  await start(page);
  const words = await wordsOn(page);
  await playOut(page, "clue", async () => {
    const own = (await cardsOf(page, "red")).map((index) => words[index]);
    await clueAndWait(page, clueFor(own, words));
  });
  await textOf(page, ".prompt .result").toMatch(/^(Red|Blue) wins$/);
});

test("beside a person, a computer operative only points", async () => {
  const page = await device();
  await gather({ "red-operative": page }, { mode: "one-team" });
  await addComputers(page, "red-spymaster", "red-operative");
  await start(page);
  await page.locator(".card .pointers").first().waitFor();
  const pointed = await page
    .locator(".board .card")
    .evaluateAll((cards) => cards.findIndex((each) => each.querySelector(".pointers")));
  await card(page, pointed).click();
  await page.locator('[aria-pressed="true"] [data-names^="2 · "][data-names*="Ana"]').waitFor();
  await countOf(page, ".card.covered").toBe(0);
  await press(page, /^Guess /);
  await countOf(page, ".log .chip.guess").toBe(1);
});

test("a computer that does not know a word says so, and gets one other clue", async () => {
  const page = await device("phone");
  await gather({ "red-spymaster": page }, { mode: "one-team" });
  await addComputers(page, "red-operative");
  await start(page);
  await page.locator(".clue-form input").fill("zqxwvk");
  await press(page, "Give clue");
  await textOf(page, ".prompt").toBe("The computer does not know that word: give another clue");
  await countOf(page, ".card.covered").toBe(0);
  const words = await wordsOn(page);
  const own = (await cardsOf(page, "red")).map((index) => words[index]);
  await page.locator(".clue-form input").fill(clueFor(own, words));
  await press(page, "Give clue");
  await page.locator(".card.covered").first().waitFor();
});
