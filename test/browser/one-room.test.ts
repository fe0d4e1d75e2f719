import { encode } from "uqr";
import { expect, test } from "vitest";
import { createRoom } from "../support/server.ts";
import { siteUrl, useDevices } from "./support/browser.ts";
import { clueField } from "./support/controls.ts";
import { card, cardsOf, choose, enter, press, sees, sit, start } from "./support/play.ts";
import { useTables } from "./support/tables.ts";

const device = useDevices();
const newTable = useTables();

test("a TV needs no name, shows the room's QR code, and gets the key only at the end", async () => {
  const table = await newTable();
  const tv = await device("tv");
  const frames = [];
  tv.on("websocket", (socket) => socket.on("framereceived", ({ payload }) => frames.push(payload)));
  await tv.goto(`/${table.code}/tv`);

  const { data } = encode(`${siteUrl()}/${table.code}`, { border: 3 });
  const drawn = await tv
    .locator(".qr path")
    .evaluate(
      (path, rows) =>
        rows.map((row, y) => row.map((_, x) => path.isPointInFill({ x: x + 0.5, y: y + 0.5 }))),
      data,
    );
  expect(drawn).toEqual(data);
  expect(await tv.locator("input, button").count()).toBe(0);
  expect((await table.host.sync()).room.people).toHaveLength(4);

  await table.start();
  await table.clue();
  await table.guess(table.cards(table.team)[0]);
  await tv.locator(".covered").waitFor();
  const pixels = (selector) =>
    tv
      .locator(selector)
      .evaluateAll((all) => all.map((each) => Number.parseFloat(getComputedStyle(each).fontSize)));
  const words = await pixels(".card:not(.covered) .word");
  expect(Math.min(...words)).toBeGreaterThanOrEqual(44);
  expect((await pixels(".clue bdi"))[0]).toBeGreaterThan(Math.max(...words));
  expect(await tv.locator(".keyed").count()).toBe(0);
  expect(frames.join()).not.toContain("assassin");

  const [assassin] = table.cards("assassin");
  await table.act(table.host, "end-game");
  expect(await cardsOf(tv, "assassin")).toEqual([assassin]);
  expect(await tv.locator(".keyed").count()).toBe(24);
});

test("on a sofa, clues are spoken and one tablet guesses for both teams", async () => {
  const code = await createRoom(siteUrl(), { language: "en" });
  const tablet = await device("tablet");
  const phones = { red: await device("phone"), blue: await device("phone") };
  await enter(tablet, code, "Tablet");
  await press(tablet, "Together");
  await sit(tablet, "shared-operative");
  for (const [team, phone] of Object.entries(phones)) {
    await enter(phone, code, team);
    await sit(phone, `${team}-spymaster`);
  }
  await tablet.getByRole("button", { name: "Start the game" }).waitFor();
  await start(tablet);
  const [first, second] = (await tablet.locator(".prompt.red").count())
    ? ["red", "blue"]
    : ["blue", "red"];
  const agents = await cardsOf(phones[first], first);

  // The spymaster presses nothing: there is no number, so there is no cap.
  await sees(tablet, "hear the clue, then guess");
  for (const agent of agents.slice(0, 4)) await choose(tablet, agent);
  await sees(tablet, "No limit");
  await press(tablet, "End turn");

  // The other one says the word and sends only a number.
  const theirs = await cardsOf(phones[second], second);
  await clueField(phones[second]).waitFor();
  await card(phones[second], theirs[0]).tap();
  await press(phones[second], "Give clue");
  await sees(tablet, "2 guesses left");
  for (const agent of theirs.slice(0, 2)) await choose(tablet, agent);

  await tablet.locator(`.prompt.${first}`).waitFor();
  expect(await tablet.locator(".keyed").count()).toBe(0);
  for (const agent of agents.slice(4)) await choose(tablet, agent);
  for (const page of [tablet, phones.red, phones.blue])
    await sees(page, new RegExp(`${first} wins`, "i"));
});
