import { expect, test } from "vitest";
import { siteUrl, useDevices } from "./support/browser.ts";
import { dealt } from "./support/company.ts";
import { board } from "./support/controls.ts";
import { card, choose, press, sees } from "./support/play.ts";
import { startProxy } from "./support/proxy.ts";
import { countOf, setHidden, stopClock, textOf } from "./support/shows.ts";

const device = useDevices();

/** An operative on turn, behind a network that can break and with a clock that can be driven. */
async function guesser() {
  const table = await dealt();
  await table.clue("red-spymaster");
  const network = await startProxy(siteUrl());
  const page = await device("phone");
  await page.clock.install();
  await table.show(page, "red-operative", network.url);
  const guesses = async () => (await table.game()).log.filter(({ type }) => type === "guess");
  return { table, network, page, guesses, agent: table.cards("red")[0] };
}

test("a socket that died silently is noticed within 5 s of returning to the tab", async () => {
  const { table, network, page, agent } = await guesser();
  await stopClock(page);
  await setHidden(page, true);
  network.silence();
  await table.move("red-operative", "guess", { card: agent });
  await countOf(page, ".status p, .card.covered").toBe(0);
  await setHidden(page, false);
  await page.clock.runFor(5000);
  await textOf(page, ".status").toBe("Reconnecting…");
  network.mend();
  await page.clock.resume();
  await countOf(page, ".card.covered").toBe(1);
  await textOf(page, ".status").toBe("");
});

test("a guess made during a short outage waits, and lands once", async () => {
  const { network, page, guesses, agent } = await guesser();
  network.cut();
  await sees(page, "Reconnecting…");
  await card(page, agent).click();
  await press(page, /^Guess /);
  await countOf(page, '.card[data-state="pending"]').toBe(1);
  network.mend();
  await page.evaluate(() => dispatchEvent(new Event("online")));
  await countOf(page, ".card.covered").toBe(1);
  await page.getByRole("button", { name: "Pick a card" }).waitFor();
  expect(await guesses()).toHaveLength(1);
});

test("an outage takes the line under the board, and a waiting tap shows that it was felt", async () => {
  const { network, page, agent } = await guesser();
  const opacity = (locator) =>
    expect.poll(() => locator.evaluate((it) => getComputedStyle(it).opacity));
  await choose(page, agent);
  network.cut();
  await sees(page, "Reconnecting…");
  await opacity(page.locator(".ticker")).toBe("0");
  await press(page, "End turn");
  await opacity(page.getByRole("button", { name: "End turn" })).toBe("0.5");
});

test("a guess whose answer is lost is sent again, and counts once with no complaint", async () => {
  const { table, network, page, guesses, agent } = await guesser();
  // An answer to the pick would start fetching the ending, and a fetch cut short reloads the page.
  network.silence({ up: true });
  await card(page, agent).click();
  await press(page, /^Guess /);
  await table.host.until(({ game }) => game.guesses === 1);
  network.cut();
  network.mend();
  await countOf(page, ".card.covered").toBe(1);
  await choose(page, table.cards("red")[1]);
  await textOf(page, ".prompt .clue small").toBe("1 guess left");
  expect(await page.locator(".toast").textContent()).toBe("");
  expect(await guesses()).toHaveLength(2);
});

test("a guess made during a long outage fails visibly, and never lands later", async () => {
  const { network, page, guesses, agent } = await guesser();
  await stopClock(page);
  network.cut();
  await sees(page, "Reconnecting…");
  await card(page, agent).click();
  await press(page, /^Guess /);
  await page.clock.runFor(16_000);
  await textOf(page, ".toast").toContain("No connection");
  await countOf(page, '.card[data-state="pending"]').toBe(0);
  network.mend();
  await page.clock.resume();
  await textOf(page, ".status").toBe("");
  expect(await guesses()).toEqual([]);
  await choose(page, agent);
  expect(await guesses()).toHaveLength(1);
});

test("a hidden tab whose socket is dropped comes back, and hears that it is its turn", async () => {
  const table = await dealt();
  const network = await startProxy(siteUrl());
  const page = await table.show(await device("phone"), "red-operative", network.url);
  await setHidden(page, true);
  network.cut();
  await sees(page, "Reconnecting…");
  network.mend();
  await table.clue("red-spymaster");
  await expect.poll(() => page.title()).toContain("Your turn");
});

test("a menu first tapped in an outage says so, and opens at the next tap", async () => {
  const { network, page } = await guesser();
  let loads = 0;
  page.on("load", () => loads++);
  network.cut();
  await sees(page, "Reconnecting…");
  await press(page, "Menu");
  await expect
    .poll(() => page.getByText("This part did not load").boundingBox())
    .toMatchObject({ y: expect.toSatisfy((y) => y < 200) });
  network.mend();
  await press(page, "Menu");
  await sees(page, "Past games");
  expect(loads).toBe(0);
});

test("a move link whose first connection fails still works, after a retry and a reload", async () => {
  const table = await dealt();
  const token = "5e".repeat(16);
  await table.move("blue-spymaster", "transfer", { token });
  const page = await device("phone");
  let down = true;
  await page.route("**/api/rooms/*", (route) => (down ? route.abort() : route.continue()));
  await page.routeWebSocket(/socket/, (socket) =>
    down ? socket.close() : socket.connectToServer(),
  );
  await page.goto(`/${table.code}#move=${token}`);
  await press(page, "Try again");
  await page.getByRole("button", { name: "Try again" }).waitFor();
  down = false;
  await page.reload();
  await sees(page, "You: Blue spymaster");
  expect(new URL(page.url()).hash).toBe("");
});

test("a page in view checks on a silent room once a minute, and a hidden one never", async () => {
  const { page } = await guesser();
  const checks = [];
  page.on("websocket", (socket) =>
    socket.on("framesent", ({ payload }) => payload.includes('"check"') && checks.push(payload)),
  );
  await page.reload();
  await board(page).waitFor();
  await page.clock.fastForward(61_000);
  await expect.poll(() => checks.length).toBe(1);
  await setHidden(page, true);
  await page.clock.fastForward(61_000);
  await card(page, 0).click();
  expect(checks).toHaveLength(1);
});
