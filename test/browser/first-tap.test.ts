import { expect, test } from "vitest";
import { useDevices } from "./support/browser.ts";
import { board } from "./support/controls.ts";
import { enter, sit } from "./support/play.ts";
import { useTables } from "./support/tables.ts";

const device = useDevices();
const newTable = useTables();

/** An iPhone's rules: audio starts, and the first wake lock is granted, only inside a tap. */
function likeAnIphone() {
  const phone = { notes: [], locks: new Set(), sounding: false, waiting: [] };
  window.phone = phone;
  const inTap = () => ["click", "touchend"].includes(window.event?.type);
  let allowed = false;
  navigator.wakeLock.request = async () => {
    allowed ||= inTap();
    if (!allowed) throw new DOMException("Permission was denied", "NotAllowedError");
    const lock = { release: async () => phone.locks.delete(lock) };
    phone.locks.add(lock);
    return lock;
  };
  AudioContext.prototype.resume = () =>
    new Promise((started) => {
      phone.sounding ||= inTap();
      phone.waiting.push(started);
      if (phone.sounding) for (const start of phone.waiting.splice(0)) start();
    });
  OscillatorNode.prototype.start = function () {
    phone.notes.push(this.frequency.value);
  };
  OscillatorNode.prototype.stop = () => {};
}

async function iphone() {
  const page = await device("phone");
  await page.clock.setFixedTime(Date.now());
  await page.addInitScript(likeAnIphone);
  const soon = (read) => expect.poll(() => page.evaluate(read));
  return { page, soon };
}

test("a guest who tapped only in the lobby hears the clue, and their screen stays on", async () => {
  const table = await newTable({ mode: "one-team" });
  const { page, soon } = await iphone();
  await enter(page, table.code, "Eva");
  await sit(page, "red-operative");
  await soon(() => phone.locks.size).toBe(0);
  await table.start();
  await board(page).waitFor();
  await soon(() => phone.locks.size).toBe(1);
  await table.clue();
  await soon(() => phone.notes).toEqual([523, 659]);
  await table.act(table.host, "end-game");
  await soon(() => phone.locks.size).toBe(0);
});

test("after a reload, any tap brings both back, without the sounds that were missed", async () => {
  const table = await (await newTable()).start();
  const { page, soon } = await iphone();
  await table.show(page, table.operative);
  await table.clue();
  await soon(() => phone.waiting.length).toBeGreaterThan(0);
  await soon(() => phone.locks.size).toBe(0);

  await page.clock.setFixedTime(Date.now() + 5000);
  await page.getByText("zigurat").first().tap();
  await soon(() => phone.locks.size).toBe(1);
  await table.guess(table.cards(table.team)[0]);
  await soon(() => phone.notes).toEqual([659, 988]);
});
