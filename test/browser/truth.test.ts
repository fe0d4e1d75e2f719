/** The screen says what is true now, and who is awaited. */

import { expect, test } from "vitest";
import { useDevices } from "./support/browser.ts";
import { dealt } from "./support/company.ts";
import { board, chatField, clueField, confirmCard, nameField } from "./support/controls.ts";
import { cardFaults, resize, sightFaults } from "./support/measure.ts";
import { card, choose, press, sees } from "./support/play.ts";
import { openSheet } from "./support/sheets.ts";
import { countOf, textOf } from "./support/shows.ts";

const device = useDevices();
const line = (page) => textOf(page, ".ticker > :last-child");

test("first-time help comes once, and the line tells only of what has just happened", async () => {
  const table = await dealt();
  const [first, second] = table.cards("red");
  const page = await device("phone");
  await page.clock.install();
  await table.show(page, "red-operative");
  await countOf(page, ".tally .double").toBe(1);
  await table.clue("red-spymaster", 3);
  await countOf(page, ".tally .double").toBe(0);
  await line(page).toBe("Tap a card that fits the clue, then confirm");
  await choose(page, first);
  await line(page).toBe("Guess again, or end the turn to play safe");
  await press(page, "Take back");
  await line(page).toMatch(/^Take back .+\? Waiting for Bruno$/);
  await table.move("red-operative", "guess", { card: second });
  await line(page).toMatch(/red agent · Carla\. Too late for the take-back$/);
  await press(page, "End turn");
  await line(page).toMatch(/^Turn ended/);

  await table.move("blue-operative", "chat", { text: "hello" });
  await line(page).toBe("Dani: hello");
  await page.clock.runFor(10_500);
  await line(page).toBe("");
  await page.reload();
  await board(page).waitFor();
  await line(page).toBe("");
  await table.move("red-spymaster", "end-game");
  await table.move("red-spymaster", "start");
  const { starter } = await table.game();
  await table.move("red-operative", "sit", { seat: `${starter}-operative` });
  await table.clue(`${starter}-spymaster`);
  await sees(page, "your turn to guess");
  await line(page).toBe("");
});

test("the log strikes out a guess taken back, and says who ruled", async () => {
  const table = await dealt();
  const [agent] = table.cards("red");
  await table.clue("red-spymaster");
  const page = await table.show(await device(), "red-operative");
  await choose(page, agent);
  await press(page, "Take back");
  await table.host.until(({ game }) => game.undo);
  await table.move("blue-spymaster", "answer-undo", { allow: true });
  await textOf(page, ".log s").toBe(table.wordAt(agent).toUpperCase());
  await countOf(page, '.pointers, .card[aria-pressed="true"]').toBe(0);
  await table.move("blue-spymaster", "challenge");
  await line(page).toBe("Waiting for Ana or Bruno to decide");
  await table.move("red-spymaster", "rule", { upheld: false });
  await textOf(page, ".log").toContain("The clue stands · Ana");
});

test("on the sofa, a hidden key explains itself, and Skip lets the tablet go on", async () => {
  const table = await dealt({ mode: "shared", spoken: true });
  const page = await table.show(await device("phone"), "blue-spymaster");
  const tablet = await table.show(await device("tablet"), "shared-operative");
  await press(page, "Hide key");
  await table.move("blue-spymaster", "challenge");
  await table.move("red-spymaster", "concede");
  await line(page).toBe("The key is hidden: show it to pick a card");
  await sees(tablet, "Bruno may cover an agent for free");
  await press(page, "Skip");
  await sees(page, "Your turn: give a clue");
  await choose(tablet, table.cards("blue")[0]);
});

test("the host replaces an absent spymaster from the board, who is told on coming back", async () => {
  const table = await dealt();
  await table.clue("red-spymaster");
  await table.move("red-operative", "guess", { card: table.cards("bystander")[0] });
  const host = await table.show(await device("phone"), "red-spymaster");
  const guest = await table.show(await device("phone"), "red-operative");
  await table.seats["blue-spymaster"].close();
  await sees(guest, "Waiting for Bruno (away)");
  await line(guest).toBe("Ana can give the seat to somebody else");
  await press(host, "Replace");
  await press(host, /^Dani/);
  await sees(host, /^Dani will see the key.* Dani leaves their seat/);
  await press(host, /^Ana/);
  await sees(host, /^Ana leaves their seat/);
  expect((await table.game()).awaited.to).toBe("replace");
  await press(host, "A computer");
  await countOf(host, "dialog").toBe(0);
  await sees(guest, "Blue team is guessing");
  await table.move("red-spymaster", "lock", { locked: true });
  await sees(guest, "The room is now locked to newcomers");

  const bruno = await table.show(await device("phone"), "blue-spymaster");
  await sees(bruno, /has your seat now, and you are watching/);
  await bruno.reload();
  await board(bruno).waitFor();
  await textOf(bruno, ".toast").toBe("");
});

test("a challenger whom nobody can answer is told who is away, and offered no glass", async () => {
  const table = await dealt();
  await table.clue("red-spymaster");
  await table.move("blue-spymaster", "challenge");
  await table.host.close();
  const page = await table.show(await device("phone"), "blue-spymaster");
  await line(page).toBe("Waiting for Ana (away)");
  await textOf(page, ".tools").toBe("Hide key");
});

test("in Two keys your key recedes while you guess, and the clue form leaves the result in sight", async () => {
  const table = await dealt({ mode: "two-keys" });
  const page = await table.show(await device("phone"), "blue-side");
  await line(page).toBe("One word that links your cards, and how many");
  const colours = () =>
    page
      .locator(".card.keyed")
      .evaluateAll(
        (all) => new Set(all.map((each) => getComputedStyle(each).backgroundColor)).size,
      );
  expect(await colours()).toBe(3);
  await table.clue("red-side");
  await expect.poll(colours).toBe(1);
  await card(page, table.cards("bystander")[0]).click();
  await confirmCard(page).click();
  await clueField(page).waitFor();
  await line(page).toMatch(/: bystander · Bruno$/);
  expect(await page.locator(".ticker").evaluate((it) => getComputedStyle(it).opacity)).toBe("1");
});

test("a timer that pauses itself says so, and a lost connection leaves the glass in sight", async () => {
  const table = await dealt({
    mode: "one-team",
    timer: { clue: 5, guess: 5, firstClue: 0, enforce: true },
  });
  const page = await device("phone");
  const sockets = [];
  let online = true;
  await page.routeWebSocket(/socket$/, (socket) => {
    if (online) sockets.push(socket.connectToServer() && socket);
    else socket.close();
  });
  await table.show(page, "red-operative");
  await line(page).toBe("The timer paused itself: nobody was playing");
  online = false;
  await sockets[0].close();
  await sees(page, "Reconnecting…");
  const [glass, status] = await Promise.all(
    [page.getByRole("timer"), page.getByText("Reconnecting…")].map((each) => each.boundingBox()),
  );
  expect(status.y).toBeGreaterThan(glass.y + glass.height);
});

test("chat stays where it is being read, until the reader writes", async () => {
  const table = await dealt();
  const page = await table.show(await device(), "red-operative");
  const chat = page.getByRole("log", { name: "Chat" });
  expect(await chat.getAttribute("tabindex")).toBe("-1");
  const say = (text) => table.move("blue-operative", "chat", { text });
  const below = () => chat.evaluate((it) => it.scrollHeight - it.clientHeight - it.scrollTop);
  for (let lines = 0; lines < 6; lines++) await say(`${"and so on ".repeat(12)}${lines}`);
  await sees(page, "on 5");
  await expect.poll(below).toBeLessThan(2);
  await resize(page, "laptop");
  await chat.evaluate((it) => it.scrollTo(0, 0));
  await resize(page, "laptop");
  await say("latest");
  await sees(page, "latest");
  await resize(page, "laptop");
  expect(await chat.evaluate((it) => it.scrollTop)).toBe(0);
  await chatField(page).fill("mine");
  await page.keyboard.press("Enter");
  await expect.poll(below).toBeLessThan(2);
});

test("a replay's link is in sight, and its page has a title and keeps its step", async () => {
  const table = await dealt();
  for (const [team, identity] of Object.entries({ red: "bystander", blue: "assassin" })) {
    await table.clue(`${team}-spymaster`);
    await table.move(`${team}-operative`, "guess", { card: table.cards(identity)[0] });
  }
  const page = await table.show(await device("phone"), "red-operative");
  await resize(page, { width: 390, height: 664 });
  await press(page, "Review");
  await sees(page, "1 / 2");
  expect(await sightFaults(page, "dialog .share > *")).toEqual([]);
  await page.goto(`/${table.code}/replay/1`);
  await press(page, "Next");
  await page.reload();
  await sees(page, "2 / 2");
  await expect.poll(() => page.title()).toContain(`${table.code} · Game 1`);
  await page.evaluate(() => document.documentElement.style.setProperty("font-size", "200%"));
  await resize(page, "phone");
  expect(await cardFaults(page)).toEqual([]);
});

test("One team's aim is whole on a low screen, and a sheet opens clear of old messages", async () => {
  const table = await dealt({ mode: "one-team" });
  const page = await table.show(await device("phone"), "red-operative");
  await resize(page, { width: 683, height: 325 });
  await line(page).toBe("Find every red before the blues are covered");
  expect(
    await page.locator(".ticker > span").evaluate((it) => it.scrollWidth - it.clientWidth),
  ).toBe(0);

  const menu = await openSheet(page);
  await nameField(menu).fill("x".repeat(30));
  await page.keyboard.press("Enter");
  await sees(page, "characters at most");
  await press(menu, /^Invite/);
  await page.getByRole("img", { name: /QR/ }).waitFor();
  expect(await page.locator(".toast p").count()).toBe(0);
});

test("a guess that arrives after the time ran out is told so", async () => {
  const table = await dealt({ timer: { clue: 900, guess: 5, firstClue: 0, enforce: true } });
  const page = await device("phone");
  let release = null;
  const late = new Promise((resolve) => {
    release = resolve;
  });
  await page.routeWebSocket(/socket$/, (socket) => {
    const server = socket.connectToServer();
    socket.onMessage(async (frame) => {
      if (frame.includes('"guess"')) await late;
      server.send(frame);
    });
  });
  await table.show(page, "red-operative");
  await table.clue("red-spymaster");
  await table.move("red-spymaster", "pause");
  await line(page).toBe("Ana has paused the timer");
  await card(page, 0).click();
  await confirmCard(page).click();
  await table.move("red-spymaster", "resume");
  await table.host.until(({ game }) => game.team === "blue");
  release();
  await sees(page, "Time ran out before that arrived.");
});
