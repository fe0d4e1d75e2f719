import axe from "axe-core";
import { luminance, pixelsOf } from "./pixels.ts";

const WCAG_22_AA = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"];

export async function violations(page) {
  if (!(await page.evaluate(() => "axe" in window))) await page.evaluate(axe.source);
  return page.evaluate(async (runOnly) => {
    const { violations } = await window.axe.run({ runOnly, resultTypes: ["violations"] });
    return violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`));
  }, WCAG_22_AA);
}

/** Each line of text that is in sight, with its colour. The text is then made transparent. */
function liftText() {
  const root = document.querySelector("dialog") ?? document.body;
  const walker = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
  const lines = [];
  // These let taps through, so `elementFromPoint` does not know that they hide what is under them.
  const covers = [...document.querySelectorAll(".toast p, .floater")].map((each) =>
    each.getBoundingClientRect(),
  );
  const isCovered = ({ x, y, width, height }) =>
    covers.some(
      (it) => it.left < x + width && it.right > x && it.top < y + height && it.bottom > y,
    );
  while (walker.nextNode()) {
    const { parentElement, data } = walker.currentNode;
    const range = new Range();
    range.selectNode(walker.currentNode);
    const { left, top, right, height } = range.getClientRects()[0] ?? new DOMRect();
    const cut = getComputedStyle(parentElement).textOverflow === "ellipsis";
    const width = Math.min(right, cut ? parentElement.getBoundingClientRect().right : right) - left;
    const strip = { x: left + width * 0.2, y: top + height / 2 - 2, width: width * 0.6, height: 4 };
    const seen = [strip.y - 1, strip.y + 5].every(
      (y) => document.elementFromPoint(left + width / 2, y) === parentElement,
    );
    if (!data.trim() || strip.width < 1 || !seen || isCovered(strip)) continue;
    const colour = getComputedStyle(parentElement)
      .color.match(/[\d.]+/g)
      .map(Number);
    lines.push({ text: data, colour, ...strip });
  }
  document.body.style.webkitTextFillColor = "transparent";
  return lines;
}

/**
 * axe cannot judge text over a gradient or a pattern, which is most of ours. This compares each
 * line's colour with the worst pixel behind it, and asks 4.5 to 1 even of large text.
 */
export async function faintText(page) {
  const lines = await page.evaluate(liftText);
  const backgrounds = await pixelsOf(page, lines);
  await page.evaluate(() => document.body.style.removeProperty("-webkit-text-fill-color"));
  if (!lines.length) return ["no text was found"];
  return lines.flatMap(({ text, colour }, index) => {
    const ink = luminance(colour) + 0.05;
    const ratios = backgrounds[index].map((pixel) => ink / (luminance(pixel) + 0.05));
    const worst = Math.min(...ratios.map((ratio) => Math.max(ratio, 1 / ratio)));
    return worst < 4.5 ? `${text}: ${worst.toFixed(2)} to 1` : [];
  });
}
