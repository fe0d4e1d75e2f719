import { expect, test } from "vitest";
import { useDevices } from "./support/browser.ts";
import { addComputerButton, cards, clueField, dialog, wordsField } from "./support/controls.ts";
import { clueFor } from "./support/known-clue.ts";
import { card, cardsOf, choose, gather, press, sees, start } from "./support/play.ts";
import { closeSheet, openWords } from "./support/sheets.ts";
import { countOf, textOf, wordsOn } from "./support/shows.ts";

const device = useDevices();

const OPEN = '.card[aria-disabled="false"]';

async function addComputers(page, ...seats) {
  for (const seat of seats) {
    await addComputerButton(page, seat).click();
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
  const open = await cards(page).evaluateAll(
    (cards, wanted) => cards.findIndex((each) => each.matches(wanted)),
    OPEN,
  );
  await choose(page, open);
}

/** The computer may answer at once, so the clue is looked for in the log. */
async function clueAndWait(page, word) {
  const mine = page.locator(".log-clue.red");
  const before = await mine.count();
  await clueField(page).fill(word);
  await press(page, "Give clue");
  await mine.nth(before).waitFor();
}

test.each([
  ["en", [/^Play now/, /^Guess/], /^Mission (accomplished|failed)$/],
  ["es", [/^Jugar ya/, /^Adivinar/], /^Misión (cumplida|fallida)$/],
])("in %s, two taps start a whole game with a computer spymaster", async (locale, taps, result) => {
  const page = await device("phone", { locale });
  await page.goto("/");
  for (const tap of taps) await press(page, tap);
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
  const pointed = await cards(page).evaluateAll((cards) =>
    cards.findIndex((each) => each.querySelector(".pointers")),
  );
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
  await clueField(page).fill("zqxwvk");
  await press(page, "Give clue");
  await textOf(page, ".prompt").toBe("The computer did not get that: give another clue");
  await countOf(page, ".card.covered").toBe(0);
  const words = await wordsOn(page);
  const own = (await cardsOf(page, "red")).map((index) => words[index]);
  await clueField(page).fill(clueFor(own, words));
  await press(page, "Give clue");
  await page.locator(".card.covered").first().waitFor();
});

const OWN_LIST = `justice winter doctor laughing Paris bread salary fear horses rain school wine
  election mountain sleep king computer ocean cheap music grandmother football passport
  Zzxqk Qqzxw`.split(/\s+/);

async function withOwnList(page, seat, computer) {
  await gather({ [seat]: page }, { mode: "one-team" });
  await addComputers(page, computer);
  await openWords(page);
  await wordsField(page).fill(OWN_LIST.join("\n"));
  await press(page, "Use these alone");
  await dialog(page).waitFor({ state: "detached" });
}

test("the lobby names the words of an own list that computers lack, and one clues the rest", async () => {
  const page = await device("phone");
  await withOwnList(page, "red-operative", "red-spymaster");
  await press(page, /manner: Bold/);
  await page.getByRole("button", { name: /manner: Careful/ }).waitFor();
  await press(page, "The computers don't know 2 words of this list");
  await textOf(page, '[role="note"]').toMatch(/neither clue nor guess these: Zzxqk, Qqzxw$/);
  const inSight = (note) => note.getBoundingClientRect().bottom <= innerHeight;
  await expect.poll(() => page.getByRole("note").evaluate(inSight)).toBe(true);
  await closeSheet(page);
  await start(page);
  await textOf(page, ".prompt .clue").toMatch(/^\p{L}+\d/u);
  await sees(page, "Morse: Some words here are new to me: I can't clue those.");
  await playOut(page, "guess", () => guessAnything(page));
  await textOf(page, ".prompt .result").toMatch(/^Mission (accomplished|failed)$/);
});

test("on an own list, a computer says how it read a clue, and finds the card", async () => {
  const page = await device();
  await withOwnList(page, "red-spymaster", "red-operative");
  await start(page);
  await clueField(page).fill("bagette");
  await press(page, "Give clue");
  await sees(page, "I read that as “baguette”.");
  const words = (await wordsOn(page)).map((word) => word.toLowerCase());
  expect(words).toContain("bread");
  await card(page, words.indexOf("bread")).and(page.locator(".covered")).waitFor();
});
