import { expect, test } from "vitest";
import { useDevices } from "./support/browser.ts";
import { resize } from "./support/measure.ts";
import { card, sees } from "./support/play.ts";
import { countOf, stopClock, textOf } from "./support/shows.ts";
import { useTables } from "./support/tables.ts";

const device = useDevices();
const newTable = useTables();

async function tvOf(table, options) {
  const tv = await device("tv", options);
  await tv.clock.install();
  await tv.goto(`/${table.code}/tv`);
  await tv.locator(".tv").waitFor();
  return tv;
}

test("a guess has a beat before it is shown, quick ones catch up, and the last has the stage", async () => {
  const table = await (await newTable()).start();
  await table.clue({ number: 3 });
  const tv = await tvOf(table, { reducedMotion: "no-preference" });
  const [first, second] = table.cards(table.team);
  const count = `.tv-count.${table.team}`;
  await stopClock(tv);
  await table.guess(first);
  await card(tv, first).and(tv.locator('[data-state="pending"]')).waitFor();
  await table.guess(second);
  expect(await tv.locator(".covered").count()).toBe(0);
  await textOf(tv, count).toBe("9");

  await tv.clock.resume();
  await countOf(tv, ".covered").toBe(2);
  await textOf(tv, count).toBe("7");
  await countOf(tv, `.tv-rail.${table.team} .tv-clues i.${table.team}`).toBe(2);
  await stopClock(tv);
  await table.guess(table.cards("assassin")[0]);
  await countOf(tv, ".stage").toBe(1);
  await table.start();
  await countOf(tv, ".stage, .staged, .covered, [data-state]").toBe(0);
});

test("the TV says who is at the table and, between games, how tonight stands", async () => {
  const table = await newTable();
  await table.act(table.host, "name-room", { name: "Fridays" });
  const tv = await tvOf(table);
  await countOf(tv, ".seat .portrait").toBe(4);
  expect(await tv.locator(".tonight").count()).toBe(0);

  const { team, other, spymaster, operative, rival, rivalOperative } = await table.start();
  await textOf(tv, `.tv-rail.${team} .person bdi`).toBe(`${spymaster.name}\n${operative.name}`);
  await textOf(tv, "footer").toMatch(new RegExp(`^Fridays.*/${table.code}$`));
  await table.clue();
  await table.guess(table.cards("bystander")[0]);
  await tv.locator(`.tv.${other} .tv-rail.${other}[data-acting="true"]`).waitFor();

  // Many TVs report a quarter of their pixels.
  await resize(tv, { width: 960, height: 540 });
  const sizes = await tv
    .locator(".seat h3, .person bdi, .tv-clues bdi, footer > *")
    .evaluateAll((all) => all.map((each) => Number.parseFloat(getComputedStyle(each).fontSize)));
  expect(Math.min(...sizes)).toBeGreaterThanOrEqual(12);

  await table.clue({}, rival);
  await table.guess(table.cards("assassin")[0], rivalOperative);
  const standings = [
    [spymaster, 1],
    [operative, 1],
    [rival, 0],
    [rivalOperative, 0],
  ].map(([{ name }, wins]) => `${name}${wins} of 1`);
  const shown = async () => (await tv.locator(".tonight li").allTextContents()).sort();
  await countOf(tv, ".tonight li").toBe(4);
  expect(await shown()).toEqual(standings.sort());
  await sees(tv, "Icebreaker");
  await table.act(table.host, "lobby");
  await countOf(tv, ".tv-lobby .tonight li").toBe(4);
  expect(await shown()).toEqual(standings);
});

test("after Two keys, the TV lays both keys side by side", async () => {
  const table = await (await newTable({ mode: "two-keys" })).start();
  const keys = table.clients.map(({ view }) => view.key);
  const tv = await tvOf(table);
  await textOf(tv, ".tv-count").toBe("15\n9 turns");
  expect(await tv.locator(".tv-keys").count()).toBe(0);
  await table.act(table.host, "end-game");
  await countOf(tv, ".tv-keys i").toBe(50);
  const laid = await tv.locator(".tv-keys i").evaluateAll((all) => all.map((i) => i.className));
  expect(laid).toEqual(keys.flat());
});

test("an award shows a long name whole, beside a long title", async () => {
  const table = await (await newTable()).start();
  await table.clue({ number: 8 });
  for (const agent of table.cards(table.team)) await table.guess(agent);
  const tvs = [];
  for (const locale of ["en", "fr", "pt"]) tvs.push(await tvOf(table, { locale }));
  for (const name of ["Eva", "Juan Manuel", "Abuela Guadalupe", "María del Carmen Paz"]) {
    await table.act(table.operative, "rename", { name });
    for (const tv of tvs) {
      const names = tv.locator(".award bdi", { hasText: name });
      await names.first().waitFor();
      await tv.evaluate(() => document.fonts.ready);
      const overflows = await names.evaluateAll((all) =>
        all.flatMap((each) => [
          each.scrollWidth - each.clientWidth,
          each.scrollHeight - each.clientHeight,
        ]),
      );
      expect(Math.max(...overflows), name).toBeLessThanOrEqual(3);
    }
  }
});
