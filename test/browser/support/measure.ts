/** Measurements of a page. Each returns its faults as sentences, so none is an empty list. */
import { SIZES } from "./browser.ts";

export async function resize(page, size) {
  await page.setViewportSize(SIZES[size] ?? size);
  await page.evaluate(async () => {
    await document.fonts.ready;
    for (const _ of [1, 2]) await new Promise(requestAnimationFrame);
  });
}

export async function atEverySize(page, measure) {
  const faults = [];
  for (const size of Object.keys(SIZES)) {
    await resize(page, size);
    faults.push(...(await measure(page, size)).map((fault) => `${size}: ${fault}`));
  }
  return faults;
}

/** Cards are of one size, and each word lies within its card, whole and large enough. */
export function cardFaults(page, { smallest = 11, mayBreak = false } = {}) {
  return page.locator(".board").evaluate(
    (board, [smallest, mayBreak]) => {
      const first = board.firstElementChild.getBoundingClientRect();
      return [...board.children].flatMap((card) => {
        const word = card.querySelector(".word, .place");
        const range = new Range();
        range.selectNodeContents(word);
        const [box, lines, text] = [card, word, range].map((each) => each.getBoundingClientRect());
        const size = Number.parseFloat(getComputedStyle(word).fontSize);
        const broken = [...word.textContent.matchAll(/\S+/g)].some(({ 0: part, index }) => {
          range.setStart(word.firstChild, index);
          range.setEnd(word.firstChild, index + part.length);
          return range.getBoundingClientRect().height > size * 1.8;
        });
        const spill = [
          box.left - text.left,
          text.right - box.right,
          box.top - lines.top,
          lines.bottom - box.bottom,
        ];
        return [
          Math.hypot(box.width - first.width, box.height - first.height) > 1 && "bends the grid",
          Math.max(...spill) > 0.5 && "spills out of its card",
          size < smallest && `is ${size} px`,
          broken && !mayBreak && "is broken",
        ].flatMap((fault) => (fault ? `${word.textContent} ${fault}` : []));
      });
    },
    [smallest, mayBreak],
  );
}

/** Whatever matches is wholly on the screen, with nothing on top of it, and nothing scrolls. */
export function sightFaults(page, selector) {
  return page.evaluate((selector) => {
    const hidden = [...document.querySelectorAll(selector)].filter((element) => {
      const { left, right, top, bottom, width, height } = element.getBoundingClientRect();
      const [x, y] = [left + width / 2, top + height / 2];
      const points = [
        [left + 2, y],
        [right - 2, y],
        [x, top + 2],
        [x, bottom - 2],
      ];
      return !points.every((point) => {
        const found = document.elementFromPoint(...point);
        return element.contains(found) || found?.matches(".pointers");
      });
    });
    return [
      ...hidden.map(({ className, textContent }) => `out of sight: ${className} ${textContent}`),
      ...(document.documentElement.scrollHeight > innerHeight ? ["the page scrolls"] : []),
    ];
  }, selector);
}

/** Controls are 44 px each way and hold their text, fields are 16 px, nothing scrolls sideways. */
export function controlFaults(page) {
  return page.evaluate(() => {
    const sheet = document.querySelector("dialog");
    const { scrollWidth, clientWidth } = sheet ?? document.documentElement;
    const controls = (sheet ?? document).querySelectorAll(
      ":is(button, a, input, select, textarea, summary):not([inert] *)",
    );
    const drawn = [...controls].filter((control) => control.checkVisibility());
    const faults = drawn.flatMap((control) => {
      const wrapped = control.matches("[type=checkbox], [type=radio], [type=file]");
      const { width, height } = (wrapped ? control.labels[0] : control).getBoundingClientRect();
      const labelled = control.matches("button:not(.card), a");
      const size = Number.parseFloat(getComputedStyle(control).fontSize);
      const broken = [...control.childNodes].some(
        (node) =>
          node.data &&
          [...node.data.matchAll(/\S{2,19}(?!\S)/g)].some(({ 0: part, index }) => {
            const range = new Range();
            range.setStart(node, index);
            range.setEnd(node, index + part.length);
            return range.getBoundingClientRect().height > size * 1.8;
          }),
      );
      return [
        Math.min(width, height) < 43.9 && `is ${Math.round(width)} × ${Math.round(height)}`,
        labelled && control.scrollWidth > width + 1 && "spills",
        labelled && broken && "breaks a word",
        control.matches("input, select, textarea") && !wrapped && size < 16 && `is ${size} px`,
      ].flatMap((fault) => (fault ? `${control.ariaLabel ?? control.textContent} ${fault}` : []));
    });
    return [...faults, ...(scrollWidth > clientWidth ? ["it scrolls sideways"] : [])];
  });
}

// A question lies over the prompt until it is answered, and the reactions over the bar while open.
const IN_PLAY = [
  ".card, .ask, .ask button, .tray button, .action-bar :is(button, input, .role)",
  ".prompt :is(h1, .clue > *, button):not(body:has(.ask) *)",
  ".bar :is(.tally > *, button):not(.bar:has(.tray) *)",
].join();
const ON_TV =
  ".card, .prompt h1, .clue > *, .hourglass, .paper, .seat, .watchers, .award, .tonight, .qr, .tv p:not(.prompt *, .paper *)";

/** All of the above that bear on the screen that the page shows. */
export async function layoutFaults(page) {
  const has = async (selector) => (await page.locator(selector).count()) > 0;
  if (await has(".tv")) return sightFaults(page, ON_TV);
  const faults = await controlFaults(page);
  if (await has(".replay"))
    faults.push(...(await sightFaults(page, ".replay :is(button, h2, .compare)")));
  else if (await has("body:not(:has(dialog)) .play"))
    faults.push(...(await sightFaults(page, IN_PLAY)), ...(await cardFaults(page)));
  return faults;
}
