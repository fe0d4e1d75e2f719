import { expect, test } from "vitest";
import { useDevices } from "./support/browser.ts";
import { dealt } from "./support/company.ts";
import { clueField } from "./support/controls.ts";
import { card, choose, giveClue, press, sees } from "./support/play.ts";
import { countOf, textOf } from "./support/shows.ts";

const device = useDevices();

const words = `perro vaca sol mesa luna río barco nube reloj queso tren llave fuego piano
  torre playa hielo circo libro bosque puente espejo corona tigre jardín`.split(/\s+/);
const SPANISH = { language: "es", words };

const type = (page, clue) => clueField(page).fill(clue);
const FLAGGED = '.card[data-state="flagged"] .word';

test("the verdict shows while typing, with its card highlighted", async () => {
  const table = await dealt(SPANISH);
  const page = await table.show(await device("phone", { locale: "es" }), "red-spymaster");
  await type(page, "perrito");
  await textOf(page, ".verdict").toBe("Parece un diminutivo de PERRO");
  await textOf(page, FLAGGED).toBe("perro");
  await type(page, " VACAS ");
  await textOf(page, '.verdict[data-verdict="refused"]').toContain("VACA");
  await textOf(page, FLAGGED).toBe("vaca");
  await page.keyboard.press("Enter");
  await type(page, "soldado");
  await countOf(page, '.verdict[data-verdict="ok"]').toBe(1);
  await countOf(page, FLAGGED).toBe(0);

  for (const index of table.cards("red").slice(0, 3)) await card(page, index).click();
  await press(page, "Dar pista");
  await textOf(page, ".prompt .clue").toBe("soldado34 intentos");
  expect((await table.game()).log).toHaveLength(1);
});

test("the rival refuses one suspect clue and allows another, unseen by operatives", async () => {
  const table = await dealt(SPANISH);
  const giver = await table.show(await device("phone"), "red-spymaster");
  const rival = await table.show(await device("phone"), "blue-spymaster");
  await type(giver, "perrito");
  await press(giver, "Ask the rival");
  await textOf(giver, ".verdict").toBe("Asking the rival about “perrito 1”…");
  await sees(rival, "Is “perrito” a valid clue? Looks like a diminutive of PERRO");
  await textOf(rival, FLAGGED).toBe("perro");
  await press(rival, "Refuse");
  await textOf(giver, ".verdict").toBe("The rival said no. Pick another clue");
  await countOf(rival, FLAGGED).toBe(0);

  await type(giver, "baca");
  await press(giver, "Ask the rival");
  await press(rival, "Allow");
  await textOf(giver, ".prompt .clue bdi").toBe("baca");
  const operative = table.seats["red-operative"];
  expect((await operative.sync()).game.clue.word).toBe("baca");
  expect(operative.frames.join()).not.toContain("perrito");
});

test("if the rival leaves without answering, the clue is given on honour", async () => {
  const table = await dealt(SPANISH);
  const giver = await table.show(await device("phone"), "red-spymaster");
  await type(giver, "perrito");
  await press(giver, "Ask the rival");
  await sees(giver, "Asking the rival");
  await table.seats["blue-spymaster"].close();
  await press(giver, "Give it on my honour");
  await textOf(giver, ".prompt .clue bdi").toBe("perrito");
});

test("a challenge that is upheld ends the turn, and the rival covers an agent", async () => {
  const table = await dealt();
  const host = await table.show(await device(), "red-spymaster");
  const rival = await table.show(await device("phone"), "blue-spymaster");
  const operative = await table.show(await device("phone"), "red-operative");
  await giveClue(host);
  await press(rival, "Challenge");
  await textOf(operative, ".prompt h1").toBe("Clue challenged: guessing is paused");
  await countOf(operative, '.card[aria-disabled="false"]').toBe(0);
  await press(host, "Falls");
  await textOf(rival, ".prompt").toBe("Their clue fell: you may cover one of your agents");
  await choose(rival, table.cards("blue")[0]);
  await textOf(operative, ".count.blue").toBe("7");
  await giveClue(rival);
  await textOf(operative, ".prompt h1").toBe("Blue team is guessing");
});

test("a challenge can be withdrawn or conceded, and its penalty skipped", async () => {
  const table = await dealt();
  const page = await table.show(await device("phone"), "blue-spymaster");
  await table.clue("red-spymaster");
  await press(page, "Challenge");
  await press(page, "Withdraw challenge");
  await textOf(page, ".ticker").toBe("The clue stands · Bruno");
  await table.move("red-operative", "guess", { card: table.cards("bystander")[0] });
  await giveClue(page);
  await table.move("red-spymaster", "challenge");
  await press(page, "Concede");
  await textOf(page, ".ticker").toBe("The clue fell · Bruno");

  await table.clue("red-spymaster");
  await press(page, "Challenge");
  await sees(page, "Withdraw challenge");
  await table.move("red-spymaster", "concede");
  await press(page, "Skip");
  await giveClue(page);
  expect((await table.game()).left).toEqual({ red: 9, blue: 8 });
});
