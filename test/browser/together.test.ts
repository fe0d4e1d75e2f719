import { expect, test } from "vitest";
import { useDevices } from "./support/browser.ts";
import { clueField, clueNumber } from "./support/controls.ts";
import { card, press, sees } from "./support/play.ts";
import { useTables } from "./support/tables.ts";

const device = useDevices();
const newTable = useTables();

async function say(page, text) {
  await page.getByRole("textbox", { name: "Message" }).fill(text);
  await page.keyboard.press("Enter");
  await page.locator(".chat p", { hasText: text }).waitFor();
}

test("everybody sees where operatives point, until the turn ends", async () => {
  const table = await (await newTable()).start();
  const mate = await table.join("Eva", `${table.team}-operative`);
  await table.clue();
  const operative = await table.show(await device("phone"), table.operative);
  const rival = await table.show(await device(), table.rivalOperative);
  const pointers = (index) => card(rival, index).locator(".pointers");
  const named = (index, names) =>
    pointers(index)
      .and(rival.locator(`[data-names="${names}"]`))
      .waitFor();

  await card(operative, 3).tap();
  await named(3, table.operative.name);
  await card(operative, 4).tap();
  await pointers(3).waitFor({ state: "detached" });
  await mate.must("point", { turn: mate.view.game.turn, cards: [4] });
  await named(4, `2 · ${table.operative.name}, Eva`);
  await rival
    .getByRole("button", { name: `pointed at by ${table.operative.name} and Eva` })
    .waitFor();
  expect(await rival.locator(".covered").count()).toBe(0);

  await table.guess(table.cards("bystander").at(-1), mate);
  await rival.locator(".pointers").waitFor({ state: "detached" });
});

test("chat survives a refresh, and a spymaster's lines wait for the end", async () => {
  const table = await (await newTable()).start();
  const spymaster = await table.show(await device(), table.spymaster);
  const operative = await table.show(await device(), table.operative);
  const lines = () => operative.locator(".chat p bdi:last-child").allTextContents();

  await sees(spymaster, "only those who have seen your key read this");
  await say(spymaster, "top left is ours");
  await say(operative, "no idea yet");
  await sees(spymaster, "no idea yet");
  await operative.reload();
  await sees(operative, "no idea yet");
  expect(await lines()).toEqual(["no idea yet"]);

  await table.act(table.host, "end-game");
  await sees(operative, "top left is ours");
  expect(await lines()).toEqual(["top left is ours", "no idea yet"]);
});

test("on a phone, a new line shows under the board and marks the chat unread", async () => {
  const table = await (await newTable()).start();
  const page = await table.show(await device("phone"), table.operative);
  await table.act(table.rivalOperative, "chat", { text: "good luck" });
  await page.locator(".ticker", { hasText: "good luck" }).waitFor();
  await press(page, "Chat, unread");
  await say(page, "you too");
  await press(page, "Close");
  await page.getByRole("button", { name: "Chat", exact: true }).waitFor();
  await table.rivalOperative.sync();
  expect(table.rivalOperative.chat.map(({ text }) => text)).toEqual(["good luck", "you too"]);
});

test("marks fill in the number, stay private, and show after the game", async () => {
  const table = await (await newTable()).start();
  const spymaster = await table.show(await device("phone"), table.spymaster);
  const operative = await table.show(await device("phone"), table.operative);
  const [slip, ...meant] = table.cards(table.team).slice(0, 4);
  for (const index of [slip, ...meant, slip]) await card(spymaster, index).tap();
  await clueNumber(spymaster).filter({ hasText: "3" }).waitFor();
  await clueField(spymaster).fill("zigurat");
  await press(spymaster, "Give clue");

  await sees(operative, "4 guesses left");
  expect(await operative.locator(".card[data-state]").count()).toBe(0);
  await table.guess(table.cards("assassin")[0]);
  await press(operative, "Review");
  await sees(operative, "Meant");
  expect(await operative.locator(".compare > :first-child .chip").allTextContents()).toEqual(
    meant.map((index) => table.word(index)),
  );
});

test("a take-back needs the rival spymaster, and shows in the log and the result", async () => {
  const table = await (await newTable()).start();
  const operative = await table.show(await device(), table.operative);
  const rival = await table.show(await device("phone"), table.rival);
  const [slip] = table.cards("bystander");
  await table.clue();
  await table.guess(slip);

  await press(operative, "Take back");
  await sees(operative, `Take back ${table.word(slip)}? Waiting for ${table.rival.name}`);
  await sees(rival, `asks to take back ${table.word(slip)}`);
  expect(await operative.getByRole("button", { name: "Allow", exact: true }).count()).toBe(0);
  await press(rival, "Allow");
  await operative.locator(".log").getByText("Guess taken back").waitFor();
  expect(await operative.locator(".covered").count()).toBe(0);

  await table.guess(table.cards("assassin")[0]);
  await sees(operative, "The assassin was uncovered · 1 take-back");
});

test("markup and direction overrides stay harmless text", async () => {
  const markup = "<img/src=x>";
  const hostile = `\u202e${markup}\u2067`;
  const table = await newTable({ rules: { phrases: true } }, [hostile, "שלום", "Carla", "Dani"]);
  const words = Array.from({ length: 25 }, (_, n) => `${hostile}${n}`);
  await table.act(table.host, "words", { words, use: "custom" });
  await table.start();
  await table.clue({ word: "\u202e<b>zigurat</b>", honour: true });
  await table.act(table.operative, "chat", { text: `${hostile}<script>throw 1</script>` });
  const [page, tv] = [await table.show(await device(), table.operative), await device("tv")];
  await tv.goto(`/${table.code}/tv`);

  await page.locator(".chat").getByText(`${markup}<script>throw 1</script>`).waitFor();
  for (const screen of [page, tv]) {
    await screen.locator(".clue").getByText("<b>zigurat</b>").waitFor();
    await screen.locator(".person").getByText(markup).waitFor();
    expect(await screen.locator(".word", { hasText: markup }).count()).toBe(25);
    expect(await screen.locator("body :is(img, script, bdi *)").count()).toBe(0);
    expect(await screen.locator("body").textContent()).not.toMatch(/[\u202a-\u202e\u2066-\u2069]/);
  }
});
