import { expect, test } from "vitest";
import { dailyLines } from "../../cli/content/daily.ts";
import { placeInCycle, readPuzzle } from "../../worker/daily/puzzle.ts";
import { faintText, violations } from "./support/audit.ts";
import { useDevices } from "./support/browser.ts";
import { card, press, sees } from "./support/play.ts";
import { countOf } from "./support/shows.ts";

const device = useDevices();

function puzzleOf(language, day) {
  const { words, key, clues } = readPuzzle(dailyLines(language)[placeInCycle(day)]);
  const [bystander, assassin] = ["bystander", "assassin"].map((each) => words[key.indexOf(each)]);
  return { words, clues, bystander, assassin, agents: clues.flatMap(({ targets }) => targets) };
}

async function open(size, time, options, path = "/daily") {
  const page = await device(size, { timezoneId: "Europe/Madrid", ...options });
  await page.clock.setFixedTime(time);
  await page.goto(path);
  return page;
}

async function turnOver(page, { words }, cards) {
  for (const word of cards) {
    await card(page, words.indexOf(word)).click();
    await page.locator(".action-bar").getByRole("button", { name: word }).click();
  }
}

async function audit(page) {
  for (const colorScheme of ["dark", "light"]) {
    await page.emulateMedia({ colorScheme });
    expect([...(await violations(page)), ...(await faintText(page))]).toEqual([]);
  }
}

const report = (page) => page.getByRole("dialog");
const totals = (page) => report(page).locator(".daily-totals dd").allTextContents();
const covered = (page) => page.locator(".card.covered").count();

test("a Spanish daily is played through a slip and a reload to its share text, with no room", async () => {
  const page = await device("phone", {
    locale: "es-MX",
    timezoneId: "America/Mexico_City",
    permissions: ["clipboard-read"],
  });
  const calls = [];
  page.on("request", (request) => calls.push(request.url()));
  page.on("websocket", (socket) => calls.push(socket.url()));
  // It is already the 6th in UTC.
  await page.clock.setFixedTime("2027-01-06T03:00Z");
  await page.goto("/daily");
  const puzzle = puzzleOf("es", "2027-01-05");
  const [first, ...others] = puzzle.clues;
  await sees(page, "Pista 1 de");
  expect(await page.locator(".clue bdi").textContent()).toBe(first.word);
  expect(await page.locator(".card.keyed").count()).toBe(0);
  await audit(page);

  await turnOver(page, puzzle, [first.targets[0], puzzle.bystander]);
  await sees(page, `${puzzle.bystander} era civil`);
  await page.reload();
  await sees(page, "Pista 2 de");
  await turnOver(
    page,
    puzzle,
    others.flatMap(({ targets }) => targets),
  );
  await sees(page, "Última oportunidad");
  await audit(page);
  await turnOver(page, puzzle, first.targets.slice(1));

  await report(page).getByRole("heading", { name: "Misión cumplida" }).waitFor();
  const meanings = await report(page).locator(".daily-meanings > div").allTextContents();
  for (const [n, { word, targets }] of puzzle.clues.entries())
    expect(meanings[n]).toContain(word + targets.join(""));
  expect(await totals(page)).toEqual(["1", "1", "1", "0"]);
  await sees(page, "Próximo reto en 3 h 0 min");
  await audit(page);
  await press(page, "Copiar resultado");
  const shared = await page.evaluate(() => navigator.clipboard.readText());
  expect(shared.split("\n")).toEqual([
    "Santo y Seña · 5 ene 2027",
    "9/9",
    "🟩⬜",
    ...others.map(({ targets }) => "🟩".repeat(targets.length)),
    "🟩".repeat(first.targets.length - 1),
    `${new URL(page.url()).origin}/daily/es`,
  ]);

  await press(page, "Cerrar");
  await page.getByRole("list", { name: "Pistas" }).getByRole("button").first().click();
  expect(await page.locator('[data-state="meant"]').count()).toBe(first.targets.length);
  expect(calls.filter((url) => url.includes("/api/"))).toEqual([]);
  expect(new Set(calls.filter((url) => /daily-e[sn]-\d/.test(url))).size).toBe(1);
});

test("a streak lasts through midnight and a change of the clocks, and a missed day adds nothing", async () => {
  // Madrid's clocks go forward on the 28th.
  const page = await open("laptop", "2027-03-27T22:58Z");
  const saturday = puzzleOf("en", "2027-03-27");
  await turnOver(page, saturday, saturday.agents.slice(0, 2));
  await audit(page);
  await page.clock.setFixedTime("2027-03-27T23:05Z");
  await page.reload();
  await sees(page, "You left this one half done");
  await turnOver(page, saturday, saturday.agents.slice(2));
  await report(page).getByRole("link", { name: "Today's puzzle" }).click();

  await sees(page, "Clue 1 of");
  const sunday = puzzleOf("en", "2027-03-28");
  await turnOver(page, sunday, [sunday.assassin]);
  await sees(page, "2 days in a row");
  await sees(page, "Next puzzle in 22 h 55 min");
  expect(await totals(page)).toEqual(["2", "2", "2", "1"]);
  expect(await report(page).getByRole("textbox").inputValue()).toContain("0/9 · 🔥 2\n💀\n");
  await audit(page);

  await report(page).getByRole("link", { name: "March 26, 2027: not played" }).click();
  await page.locator('time[datetime="2027-03-26"]').waitFor();
  const friday = puzzleOf("en", "2027-03-26");
  await turnOver(page, friday, friday.agents);
  await report(page).waitFor();
  expect(await totals(page)).toEqual(["2", "2", "3", "2"]);
  expect(await report(page).getByRole("textbox").inputValue()).toMatch(
    /9\/9 ⭐\n.*\/daily\/en\/2027-03-26$/s,
  );

  // A tab left open for two nights moves on when it is looked at again.
  await page.goto("/daily");
  await report(page).waitFor();
  await page.clock.setFixedTime("2027-03-30T08:00Z");
  await page.evaluate(() => document.dispatchEvent(new Event("visibilitychange")));
  await page.locator('time[datetime="2027-03-30"]').waitFor();
  expect(await page.locator(".daily-totals dd").allTextContents()).toEqual(["0", "2", "3", "2"]);
});

test("two tabs play one game, and an address with no puzzle says why", async () => {
  const page = await open("phone", "2027-01-05T12:00Z", {}, "/daily/ES/");
  const puzzle = puzzleOf("es", "2027-01-05");
  await sees(page, "Clue 1 of");
  const other = await page.context().newPage();
  await other.goto("/daily/es/2027-01-05");
  await turnOver(other, puzzle, [puzzle.agents[0]]);
  await countOf(page, ".card.covered").toBe(1);
  await press(page, "Skip clue");
  await press(page, "Tap again to confirm");
  await sees(other, "Clue 2 of");
  for (const name of ["History", "How to play"]) {
    await press(page, name);
    await report(page).waitFor();
    await audit(page);
    await press(page, "Close");
  }

  await page.goto("/daily/es/2027-01-06");
  await sees(page, "The puzzle of January 6, 2027 is still under seal");
  await audit(page);
  await page.goto("/daily/2027-02-30");
  await sees(page, "There is no puzzle at this address");
});

test("a mis-tap turns nothing over, and a game goes on with no connection", async () => {
  const page = await open("phone", "2027-01-05T12:00Z");
  const puzzle = puzzleOf("en", "2027-01-05");
  await sees(page, "Clue 1 of");
  await page.context().setOffline(true);
  await card(page, puzzle.words.indexOf(puzzle.assassin)).dblclick();
  await press(page, "Skip clue");
  await card(page, puzzle.words.indexOf(puzzle.assassin)).click();
  await sees(page, "Clue 1 of");
  expect(await covered(page)).toBe(0);
  await turnOver(page, puzzle, puzzle.agents);
  await report(page).getByRole("heading", { name: "Perfect!" }).waitFor();
});

test("a puzzle that does not come says so, and comes when it can", async () => {
  const page = await device("phone");
  await page.route(/daily-en-\d/, (route) => route.abort());
  await page.goto("/daily");
  await sees(page, "This part did not load");
  await page.unrouteAll();
  // The page has just reloaded for it, and waits 20 seconds before it does so again.
  page.setDefaultTimeout(60_000);
  await sees(page, "Clue 1 of");
});
