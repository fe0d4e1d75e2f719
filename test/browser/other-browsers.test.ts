import { expect, test } from "vitest";
import { Client } from "../support/client.ts";
import { siteUrl } from "./support/browser.ts";
import { firefox, webkit } from "./support/engines.ts";
import { startProxy } from "./support/proxy.ts";

const PATIENT = { timeout: 60_000, interval: 100 };

const button = (name) =>
  `//button[starts-with(@aria-label, "${name}") or starts-with(normalize-space(), "${name}")]` +
  '[not(@aria-disabled="true")]';
const field = (name) =>
  `//input[@aria-label="${name}" or @id=//label[.="${name}"]/@for] | //label[contains(., "${name}")]//input`;
const card = (index) => `(//*[@aria-label="Board"]//button)[${index + 1}]`;
const covered = '//*[@aria-label="Board"]//button[contains(@class, "covered")]';

/**
 * In the page: what keeps a finger from a control. It is all judged at one instant, since a button
 * that is on under the finale's stage goes off for a moment when the stage lifts.
 */
function obstacle(xpath) {
  const control = document.evaluate(xpath, document).iterateNext();
  if (!control) return "absent";
  if (document.fonts.status !== "loaded") return "fonts loading";
  const isUnderWay = ({ effect, playState }) =>
    effect.getTiming().iterations === 1 && playState !== "finished";
  if (document.getAnimations().some(isUnderWay)) return "moving";
  control.scrollIntoView({ block: "nearest" });
  const { x, y, width, height } = control.getBoundingClientRect();
  const onTop = document.elementFromPoint(x + width / 2, y + height / 2);
  return control.contains(onTop) ? null : `under ${onTop?.className}`;
}

/** What a player does. Each step waits for its control, since WebDriver does not. */
function playerAt(browser) {
  const count = (xpath) =>
    expect.poll(
      () =>
        browser.evaluate((all) => document.evaluate(`count(${all})`, document).numberValue, xpath),
      { ...PATIENT, message: xpath },
    );
  const ready = (xpath) =>
    expect.poll(() => browser.evaluate(obstacle, xpath), { ...PATIENT, message: xpath }).toBe(null);
  async function click(xpath) {
    await ready(xpath);
    await browser.click(xpath);
  }
  return {
    count,
    click,
    reads: (text) => count(`//body[contains(., "${text}")]`).toBe(1),
    press: (name) => click(button(name)),
    async type(name, text) {
      await ready(field(name));
      await browser.type(field(name), text);
    },
  };
}

test.each([
  ["WebKit", webkit],
  ["Firefox", firefox],
])(
  "in %s, a game goes from the home page to a rematch, through a reload and a dropped socket",
  async (_, open) => {
    const [browser, network] = await Promise.all([open(), startProxy(siteUrl())]);
    const ana = playerAt(browser);
    const watchErrors = () =>
      browser.evaluate(() => {
        window.faults = [];
        addEventListener("error", ({ message }) => faults.push(message));
        addEventListener("unhandledrejection", ({ reason }) => faults.push(`${reason}`));
        addEventListener("securitypolicyviolation", ({ blockedURI }) => faults.push(blockedURI));
      });
    const faults = () => browser.evaluate(() => window.faults);

    await browser.goto(network.url);
    await watchErrors();
    await ana.press("Create a room");
    await ana.type("Your name", "Ana");
    await ana.press("Enter the room");
    await ana.press("Sit here: Red operative");
    await ana.count('//*[@data-seat="red-operative"][@data-mine="true"]').toBe(1);
    const code = await browser.evaluate(() => location.pathname.slice(1));
    const friends = {};
    for (const seat of ["red-spymaster", "blue-spymaster", "blue-operative"]) {
      friends[seat] = await Client.join(siteUrl(), code, { name: seat });
      await friends[seat].must("sit", { seat });
    }
    async function move(seat, type, fields) {
      await friends[seat].sync();
      await friends[seat].must(type, fields);
    }
    await ana.press("Start the game");
    await ana.count(card(24)).toBe(1);

    const { key, game } = await friends["red-spymaster"].sync();
    const cards = (identity) => [...key.keys()].filter((index) => key[index] === identity);
    const [agents, bystanders] = [cards("red"), cards("bystander")];
    let turned = 0;
    async function guess(index) {
      await ana.click(card(index));
      await ana.press("Guess ");
      await ana.count(covered).toBe(++turned);
    }
    async function blueMisses() {
      await move("blue-spymaster", "clue", { word: "zigurat", number: 1 });
      await move("blue-operative", "guess", { card: bystanders.pop() });
      turned++;
    }
    async function redClue(word) {
      await move("red-spymaster", "clue", { word, number: 8 });
      await ana.reads(word);
    }
    if (game.team === "blue") await blueMisses();
    await redClue("xilofon");
    await guess(agents.pop());
    expect(await faults()).toEqual([]);

    await browser.reload();
    await watchErrors();
    await ana.count(covered).toBe(turned);
    await guess(bystanders.pop());

    // The other team plays while Ana's line is down.
    await browser.evaluate(() => document.fonts.ready.then(() => {}));
    network.cut();
    await ana.reads("Reconnecting");
    await blueMisses();
    network.mend();
    await ana.count(covered).toBe(turned);

    await redClue("quetzal");
    for (const agent of agents) await guess(agent);
    await ana.reads("Red wins");
    await ana.press("Rematch");
    await ana.count(covered).toBe(0);
    expect((await friends["red-spymaster"].sync()).game.number).toBe(2);
    expect(await faults()).toEqual([]);
  },
  240_000,
);
