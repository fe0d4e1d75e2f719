import { expect, test } from "vitest";
import { Client } from "../support/client.ts";
import { siteUrl, useDevices } from "./support/browser.ts";
import { board, chatField, clueField } from "./support/controls.ts";
import { clueFor } from "./support/known-clue.ts";
import { cardsOf, choose, press, sees } from "./support/play.ts";
import { countOf, textOf, wordsOn } from "./support/shows.ts";

const device = useDevices();

async function playNow(page, role) {
  await page.goto("/");
  await press(page, /^Play now/);
  await press(page, role);
  await board(page).waitFor();
}

test("a spymaster alone has no chat, no teams and nothing to cover, until a friend comes", async () => {
  const page = await device();
  await playNow(page, /^Give clues/);
  await clueField(page).waitFor();
  expect(await chatField(page).count()).toBe(0);
  expect(await page.locator(".play").innerText()).not.toMatch(/red (team|spymaster|operative)/i);
  const words = await wordsOn(page);
  const bystanders = (await cardsOf(page, "bystander")).map((index) => words[index]);
  await clueField(page).fill(clueFor(bystanders, words));
  await press(page, "Give clue");
  await page.locator(".log-cover, .prompt .result").first().waitFor();
  await countOf(page, '.play[data-task="cover"]').toBe(0);

  const code = new URL(page.url()).pathname.slice(1);
  const friend = await Client.join(siteUrl(), code, { name: "Bruno" });
  await chatField(page).waitFor();
  await friend.close();
});

/** A friend borrows the computer's seat for long enough to tell the key. */
async function peekAtKey(page) {
  const [{ code, secret }] = await page.evaluate(() =>
    JSON.parse(localStorage.getItem("santo-y-sena.1.rooms")),
  );
  const host = await Client.join(siteUrl(), code, { secret });
  const friend = await Client.join(siteUrl(), code, { name: "Bruno" });
  await host.must("assign", { person: friend.view.you.id, seat: "red-spymaster" });
  const key = await friend.until((view) => view.key);
  await host.must("remove", { person: friend.view.you.id });
  await host.must("add-computer", { seat: "red-spymaster" });
  await host.close();
  return key;
}

test("a win is a personal best, which a reload and the home page remember", async () => {
  const page = await device("phone");
  await playNow(page, /^Guess/);
  await textOf(page, ".prompt h1").toBe("Your turn");
  for (const [index, identity] of (await peekAtKey(page)).entries()) {
    if (identity === "red") await choose(page, index);
  }
  await sees(page, "Your best yet");
  const [points] = /\d points?(?= )/.exec(await page.locator(".prompt").innerText());
  await page.reload();
  await sees(page, `Your best yet: ${points}!`);
  await page.goto("/");
  await press(page, /^Play now/);
  await sees(page, `Your best: ${points}`);
});

test("Two keys alone deals a key, and waits for either side's clue", async () => {
  const page = await device("phone");
  await playNow(page, /^Two keys/);
  expect(await cardsOf(page, "agent")).toHaveLength(9);
  await sees(page, "9 turns");
});
