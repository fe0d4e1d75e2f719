import { readFileSync } from "node:fs";
import { encode } from "uqr";
import { expect, test } from "vitest";
import { violations } from "./support/audit.ts";
import { SIZES, siteUrl, useDevices } from "./support/browser.ts";
import { cards } from "./support/controls.ts";
import { LONG_NAMES } from "./support/game-scenes.ts";
import { cardsOf, press, sees } from "./support/play.ts";
import { countOf, stopClock, textOf } from "./support/shows.ts";
import { useTables } from "./support/tables.ts";

const device = useDevices();
const newTable = useTables();
const MOVING = { reducedMotion: "no-preference" };

const nameOf = ({ name }) => name;

/** The first team finds three agents, and is about to guess again. */
async function threeFound(table) {
  await table.clue({ number: 3 });
  for (const card of table.cards(table.team).slice(0, 3)) await table.guess(card);
}

/** Opens a game, and plays until the page has fetched the ending, as it does in any real game. */
async function inPlay(page) {
  const table = await (await newTable()).start();
  await page.clock.install();
  await table.show(page, table.operative);
  const fetched = page.waitForResponse(/\/ending-.*js$/);
  await threeFound(table);
  await fetched;
  await page.waitForLoadState("networkidle");
  await countOf(page, ".board .covered").toBe(3);
  return table;
}

/**
 * Moves a stopped clock on until the stage has reached an act, or has gone. Even the first act may
 * need the clock: an ending whose files come late is shown by a timer.
 */
async function until(page, act) {
  const now = () => page.evaluate(() => document.querySelector(".stage")?.dataset.act ?? null);
  await expect
    .poll(() => page.clock.runFor(200).then(now), { timeout: 60_000, interval: 1 })
    .toBe(act);
}

/** axe waits on timers, so a stopped clock has to creep on while it works. */
async function stillViolations(page) {
  let done = false;
  const audit = violations(page).finally(() => {
    done = true;
  });
  while (!done) await page.clock.runFor(1);
  return audit;
}

test("the assassin is staged: the card, its face, the winners, then the key and awards", async () => {
  const page = await device("phone", MOVING);
  const table = await inPlay(page);
  const [assassin] = table.cards("assassin");
  const { spymaster, operative, rival, rivalOperative } = table;
  await stopClock(page);
  await table.guess(assassin);

  await until(page, "wait");
  await textOf(page, ".stage .word").toBe(table.word(assassin));
  await sees(page, `${operative.name} turns over…`);
  expect(await page.locator(".stage .covered, .stage.assassin").count()).toBe(0);
  expect(await page.locator(".stage-title").isVisible()).toBe(false);
  await until(page, "turn");
  await countOf(page, ".stage .card.assassin").toBe(1);
  await sees(page, "The assassin!");
  await until(page, "result");
  await textOf(page, ".stage-cast bdi").toBe([rival, rivalOperative].map(nameOf).join("\n"));
  expect(await stillViolations(page)).toEqual([]);
  await countOf(page, ".stage").toBe(1);
  await until(page, null);

  const awards = [
    `Best clue${spymaster.name}3 agents with ZIGURAT`,
    `Longest run${operative.name}3 agents in a row`,
    `First contact${operative.name}The first agent: ${table.word(table.host.view.game.log[1].card).toUpperCase()}`,
  ].join("\n");
  await textOf(page, ".award").toBe(awards);
  await sees(page, `Well played, ${rival.name} and ${rivalOperative.name}`);
  await textOf(page, ".decider bdi").toBe(table.word(assassin).toUpperCase());
  await countOf(page, ".board .keyed").toBe(21);

  await page.clock.resume();
  await page.reload();
  await textOf(page, ".award").toBe(awards);
  expect(await page.locator(".stage").count()).toBe(0);
  expect(await page.evaluate(() => document.getAnimations().length)).toBe(0);
});

test.each([
  ["a tap", (page) => page.getByRole("button", { name: "Skip" }).click({ force: true })],
  ["a key", (page) => page.keyboard.press("Escape")],
])("%s skips the stage, but not at once, and a second tap starts no game", async (_, skip) => {
  const page = await device("phone", MOVING);
  const table = await inPlay(page);
  await stopClock(page);
  await table.guess(table.cards("assassin")[0]);
  await until(page, "wait");
  await skip(page);
  await until(page, "turn");
  await skip(page);
  await countOf(page, ".stage").toBe(0);
  await page.getByRole("button", { name: "Rematch" }).click({ force: true });
  expect((await table.host.sync()).game.number).toBe(1);
});

/** The words on the stage that are split over two lines, or off the screen. */
function strayWords() {
  for (const animation of document.getAnimations()) animation.cancel();
  return [...document.querySelectorAll(".stage p")].flatMap(({ firstChild: text }) =>
    [...text.data.matchAll(/\S+/g)].flatMap(({ 0: word, index }) => {
      const range = new Range();
      range.setStart(text, index);
      range.setEnd(text, index + word.length);
      const [{ left, top, right, bottom }, ...more] = range.getClientRects();
      const spill = Math.max(-left, -top, right - innerWidth, bottom - innerHeight);
      return more.length || spill > 0 ? word : [];
    }),
  );
}

test.each(["en", "es", "pt", "fr", "de"])(
  "in %s, a crowd's win together is staged whole at every size",
  async (locale) => {
    const table = await newTable({ mode: "one-team" }, LONG_NAMES);
    for (let n = 0; n < 7; n++) await table.join(`María del Mar ${n}`, "red-operative");
    await (await table.start()).clue({ number: 9 });
    const [last, ...rest] = table.cards("red");
    for (const card of rest) await table.guess(card);
    const page = await device("tv", { ...MOVING, locale });
    await page.clock.install();
    await page.goto(`/${table.code}/tv`);
    await countOf(page, ".covered").toBe(8);
    await stopClock(page);
    await table.guess(last, table.clients[2]);
    for (const act of ["turn", "result"]) {
      await page.setViewportSize(SIZES.phone);
      await until(page, act);
      for (const [name, size] of Object.entries(SIZES)) {
        await page.setViewportSize(size);
        expect.soft(await page.evaluate(strayWords), `${act}, ${name}`).toEqual([]);
      }
    }
    // The greeting has room for one such name, and counts the rest.
    await textOf(page, ".salute > :first-child").toMatch(/Maximiliano Wencesla \D+8\D*$/);
  },
);

test("under reduced motion there is no stage, and one tap deals new teams", async () => {
  const page = await device("phone");
  const table = await inPlay(page);
  await table.guess(table.cards("assassin")[0]);
  await countOf(page, ".award").toBe(3);
  expect(await page.locator(".stage").count()).toBe(0);
  await press(page, "New teams");
  await table.operative.until(({ game }) => game.number === 2);
  await table.rivalOperative.until(({ game }) => game.number === 2);
  // The fair deal gives the key to the two who have not had it.
  for (const { view } of [table.operative, table.rivalOperative]) {
    expect(view.you.seat).toMatch(/spymaster/);
  }
});

test("the end of Two keys switches between the keys, covered cards and all", async () => {
  const table = await (await newTable({ mode: "two-keys" })).start();
  const [red, blue] = table.clients;
  const keys = { red: red.view.key, blue: blue.view.key };
  const page = await table.show(await device("phone"), red);
  await table.clue({}, blue);
  await table.guess(table.cards("agent", blue)[0], red);
  await table.guess(table.cards("assassin", blue)[0], red);
  const labels = () =>
    cards(page).evaluateAll((all) => all.map(({ ariaLabel }) => ariaLabel.split(", ").at(-1)));
  await press(page, "Both keys");
  await expect.poll(labels).toEqual(keys.red);
  await press(page, "Red key");
  await expect.poll(labels).toEqual(keys.blue);
  await press(page, "Blue key");
  await countOf(page, ".board .covered").toBe(2);
  expect(await page.getByRole("button", { name: "New teams" }).count()).toBe(0);
  await press(page, "Rematch");
  await countOf(page, ".board .covered").toBe(0);
  expect(await cardsOf(page, "assassin")).toHaveLength(3);
});

/** The picture's size, its colour beside each card's left edge, and the colours in its middle. */
function readPoster(page, bytes, qr) {
  return page.evaluate(
    async ([bytes, size]) => {
      const image = await createImageBitmap(new Blob([new Uint8Array(bytes)]));
      const pen = new OffscreenCanvas(image.width, image.height).getContext("2d");
      pen.drawImage(image, 0, 0);
      const at = (x, y) => pen.getImageData(x, y, 1, 1).data.slice(0, 3).join();
      const range = (length) => [...Array(length).keys()];
      const places = range(25).map((n) => [40 + (n % 5) * 202, 314 + Math.floor(n / 5) * 124.4]);
      const dot = Math.floor(170 / size);
      const [left, top] = [1041 - dot * size, 1236 - Math.round((dot * size) / 2)];
      return {
        grounds: places.map(([x, y]) => at(x + 7, y + 100)),
        inks: places.map(([x, y]) => new Set(range(120).map((n) => at(x + 36 + n, y + 66))).size),
        qr: range(size).map((y) =>
          range(size).map((x) => at(left + x * dot, top + y * dot) === "0,0,0"),
        ),
      };
    },
    [[...bytes], qr.size],
  );
}

test.each([
  ["words", undefined],
  ["pictures", ["picture-pairs"]],
])(
  "with no share sheet, a picture of the %s is saved, with the key and the link",
  async (_, decks) => {
    const table = await (await newTable({ decks })).start();
    const { key } = table.spymaster.view;
    await table.clue();
    await table.guess(table.cards("assassin")[0]);
    const page = await table.show(await device(), table.operative);
    const [download] = await Promise.all([page.waitForEvent("download"), press(page, "Share")]);
    await sees(page, "Picture saved");
    expect(download.suggestedFilename()).toMatch(/ 1\.png$/);

    const qr = encode(`${siteUrl()}/${table.code}/replay/1`, { border: 2 });
    const poster = await readPoster(page, readFileSync(await download.path()), qr);
    expect(poster.qr).toEqual(qr.data);
    // Cards share a colour just where they share an identity, and none is blank.
    const classes = (items) => items.map((item) => items.indexOf(item));
    expect(classes(poster.grounds)).toEqual(classes(key));
    expect(Math.min(...poster.inks)).toBeGreaterThan(2);
  },
);

test("a share sheet gets the picture and the replay's link, and closing it saves nothing", async () => {
  const table = await (await newTable()).start();
  await table.clue();
  await table.guess(table.cards("assassin")[0]);
  const page = await device("phone");
  // Headless Chromium has no share sheet.
  await page.addInitScript(() => {
    navigator.canShare = () => true;
    navigator.share = async ({ files: [{ type }], text }) => {
      window.shared = { type, text };
      throw new DOMException("closed", "AbortError");
    };
  });
  await table.show(page, table.operative);
  await press(page, "Share");
  const { type, text } = await (await page.waitForFunction(() => window.shared)).jsonValue();
  expect(type).toBe("image/png");
  expect(text).toMatch(new RegExp(`wins\\. ${siteUrl()}/${table.code}/replay/1$`));
  await page.getByRole("button", { name: "Share", disabled: false }).waitFor();
  expect(await page.getByText("Picture saved").count()).toBe(0);
});
