import { expect, test } from "vitest";
import { faintText, violations } from "./support/audit.ts";
import { useDevices } from "./support/browser.ts";
import { board, cards, confirmCard, higherNumber, wordsField } from "./support/controls.ts";
import { card, cardsOf, press, sees } from "./support/play.ts";

const device = useDevices();

const keyed = (page) => page.locator(".card.keyed");
const peekButton = (page) => page.getByRole("button", { name: "Hold to see the key" });
const audit = async (page) =>
  expect([...(await violations(page)), ...(await faintText(page))]).toEqual([]);

/** Takes the device as spymaster, and holds the button for as long as it takes to read the key. */
async function readKey(page) {
  await press(page, "I am the spymaster");
  await peekButton(page).hover();
  expect(await keyed(page).count()).toBe(0);
  await page.mouse.down();
  const key = {};
  for (const identity of ["red", "blue", "bystander", "assassin"])
    key[identity] = await cardsOf(page, identity);
  await page.mouse.up();
  await expect.poll(() => keyed(page).count()).toBe(0);
  return key;
}

async function sayClue(page, number) {
  for (let n = 1; n < number; n++) await higherNumber(page).click();
  await press(page, "I have said it");
  await sees(page, `find ${number} card`);
  await press(page, "Let's go");
}

async function turnOver(page, index) {
  await card(page, index).click();
  await confirmCard(page).click();
}

test("two teams pass one phone round, through a wrong tap and a reload, with no room", async () => {
  const page = await device("phone");
  const calls = [];
  page.on("request", (request) => request.url().includes("/api/") && calls.push(request.url()));
  page.on("websocket", (socket) => calls.push(socket.url()));
  await page.goto("/");
  await press(page, /^One device/);
  await sees(page, "Who plays?");
  await audit(page);
  await press(page, "Start");
  const heading = await page.getByRole("heading", { name: /^Pass it/ }).textContent();
  const [first, second] = heading.includes("red") ? ["red", "blue"] : ["blue", "red"];
  await audit(page);
  const key = await readKey(page);
  expect([key[first].length, key[second].length, key.assassin.length]).toEqual([9, 8, 1]);
  await audit(page);
  await sayClue(page, 2);
  expect(await peekButton(page).count()).toBe(0);

  await turnOver(page, key[first][0]);
  await turnOver(page, key.bystander[0]);
  await sees(page, `Pass it to the ${second} spymaster`);
  await audit(page);
  await press(page, "Wrong tap");
  await press(page, "Tap again to confirm");
  await page.reload();
  await press(page, "Let's go");
  await board(page).waitFor();
  expect(await page.locator(".card.covered").count()).toBe(1);
  await press(page, "End turn");

  expect((await readKey(page)).assassin).toEqual(key.assassin);
  await sayClue(page, 1);
  await turnOver(page, key.assassin[0]);
  await sees(page, new RegExp(`${first}.* wins?`, "i"));
  const words = await cards(page).allTextContents();
  await press(page, "Play again");
  await press(page, "I am the spymaster");
  await board(page).waitFor();
  expect((await cards(page).allTextContents()).filter((word) => words.includes(word))).toEqual([]);
  expect(calls).toEqual([]);
});

test("one team plays its own list on the short board, and the spymaster covers for the rival", async () => {
  const page = await device("tablet");
  const list = Array.from({ length: 20 }, (_, n) => `word${String.fromCharCode(97 + n)}`);
  await page.goto("/play");
  await press(page, "All one team");
  await press(page, /20/);
  await press(page, "Use a list of my own");
  await wordsField(page).fill(list.join("\n"));
  await sees(page, "20 words");
  await press(page, "Use these alone");
  await press(page, "Start");
  const key = await readKey(page);
  expect((await cards(page).allTextContents()).map((word) => word.toLowerCase()).sort()).toEqual(
    list,
  );
  await sayClue(page, 1);
  await turnOver(page, key.bystander[0]);
  await readKey(page);
  await turnOver(page, key.blue[0]);
  await sayClue(page, 8);
  for (const index of key.red) await turnOver(page, index);
  await sees(page, "6 points");
});

test("pictures are played with the connection gone, through to the staged end and the next deal", async () => {
  const page = await device("tablet", { reducedMotion: "no-preference" });
  await page.goto("/play");
  await press(page, /^Pictures$/);
  await press(page, "Start");
  const key = await readKey(page);
  await page.locator(".picture image").nth(19).waitFor();
  await page.waitForLoadState("networkidle");
  await page.context().setOffline(true);
  await sayClue(page, 1);
  await turnOver(page, key.assassin[0]);
  await page.locator(".stage .picture image").first().waitFor();
  await page.locator(".stage").waitFor({ state: "detached" });
  expect(await page.locator(".award h2").allTextContents()).toEqual([
    "Icebreaker",
    "Leap of faith",
  ]);
  await press(page, "Share");
  await sees(page, "Check the connection");
  await press(page, "Play again");
  await sees(page, /^Pass it to/);
});
