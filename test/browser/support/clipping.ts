/**
 * Every text on the page or in its open sheet that is cut off, runs out of its box or breaks in
 * the middle of a word. What players `typed` may do so, with the rest of its sentence, and cards
 * have cardFaults.
 */
export function textFaults(page, typed = []) {
  return page.evaluate((typed) => {
    const root = [...document.querySelectorAll("dialog")].at(-1) ?? document.body;
    const inSight = (element) =>
      element.checkVisibility({ visibilityProperty: true }) &&
      !element.closest(".unseen, .card, select, textarea");
    const rectOf = (node, from, to) => {
      const range = new Range();
      range.setStart(node, from);
      range.setEnd(node, to);
      return range.getBoundingClientRect();
    };

    function wordFault(node, { 0: word, index }) {
      const text = rectOf(node, index, index + word.length);
      const size = Number.parseFloat(getComputedStyle(node.parentElement).fontSize);
      if (text.height > size * 2.1) return "breaks a word";
      // A line's box is taller than its letters, so only its middle must be within.
      const [top, bottom] = [text.top + text.height / 3, text.bottom - text.height / 3];
      let scrolls = false;
      for (let each = node.parentElement; each !== document.body; each = each.parentElement) {
        const { display, overflowY, position } = getComputedStyle(each);
        if (["inline", "contents"].includes(display)) continue;
        const box = each.getBoundingClientRect();
        if (box.width <= 1) return null;
        scrolls ||= ["auto", "scroll"].includes(overflowY);
        const bounds = overflowY !== "visible" || each.matches("button, a, .prompt, .ask");
        if (text.left < box.left - 1 || text.right > box.right + 1)
          return bounds ? "is cut short" : "runs out of its box";
        if (bounds && !scrolls && (top < box.top || bottom > box.bottom)) return "loses a line";
        if (["absolute", "fixed"].includes(position)) break;
      }
      return text.left < -1 || text.right > innerWidth + 1 ? "leaves the screen" : null;
    }

    const faults = [];
    const walker = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
    while (walker.nextNode()) {
      const node = walker.currentNode;
      if (!inSight(node.parentElement)) continue;
      const [ours] = node.data.split(new RegExp(typed.join("|"), "i"));
      // The letter after a soft hyphen is measured with the hyphen.
      const words = [...ours.matchAll(/(?<!\u00ad)[\p{L}\p{N}]+/gu)];
      const fault = words.map((word) => wordFault(node, word)).find(Boolean);
      if (fault) faults.push(`“${node.data}” ${fault}`);
    }

    const ruler = document.createElement("canvas").getContext("2d");
    for (const field of root.querySelectorAll("input[placeholder], select")) {
      const text = field.selectedOptions?.[0]?.text ?? (field.value ? "" : field.placeholder);
      const { font, paddingLeft, paddingRight } = getComputedStyle(field);
      const room =
        field.clientWidth - Number.parseFloat(paddingLeft) - Number.parseFloat(paddingRight);
      ruler.font = font;
      if (field.checkVisibility() && ruler.measureText(text).width > room + 1)
        faults.push(`“${text}” is cut short`);
    }
    return faults;
  }, typed);
}
