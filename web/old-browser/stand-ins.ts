/** What the TV view needs and Chromium 87 lacks. cli/old-browser/lower-css.ts is the other half. */
import "core-js/es/array/at";
import "core-js/es/array/find-last";
import "core-js/es/array/find-last-index";
import "core-js/es/array/to-reversed";
import "core-js/es/array/to-sorted";
import "core-js/es/object/has-own";
import "core-js/es/string/at";

/** Each style sheet's address, and its lowered twin's. */
declare const TWINS: Record<string, string>;
/** The two sides of each `:has()`. Its place in this list is the mark that replaces it. */
declare const HAS: [subject: string, inside: string][];
/** Selectors of the elements that container units measure: both ways, or by width alone. */
declare const CONTAINERS: { size: string[]; "inline-size": string[] };

AbortSignal.timeout ??= (ms) => {
  const controller = new AbortController();
  setTimeout(() => controller.abort(), ms);
  return controller.signal;
};

const all = (...selectors: string[]): HTMLElement[] =>
  selectors.flatMap((selector) => [...document.querySelectorAll<HTMLElement>(selector)]);

const sizes = new ResizeObserver((entries) => {
  for (const { target, contentRect } of entries) {
    const { style } = target as HTMLElement;
    style.setProperty("--cqw", `${contentRect.width / 100}px`);
    if (CONTAINERS.size.some((selector) => target.matches(selector)))
      style.setProperty("--cqh", `${contentRect.height / 100}px`);
  }
});

const changes = new MutationObserver(() => {
  for (const link of document.querySelectorAll("link")) {
    const twin = TWINS[new URL(link.href).pathname];
    if (twin) link.href = twin;
  }
  for (const [mark, [subject, inside]] of HAS.entries()) {
    for (const element of all(subject))
      element.toggleAttribute(`data-has-${mark}`, !!element.querySelector(inside));
  }
  for (const container of all(...CONTAINERS.size, ...CONTAINERS["inline-size"])) {
    if (container.style.getPropertyValue("--cqw")) continue;
    // Its style may have been written afresh, and only a new observation reports an unchanged size.
    sizes.unobserve(container);
    sizes.observe(container);
  }
  changes.takeRecords();
});
changes.observe(document, { subtree: true, childList: true, attributes: true });
