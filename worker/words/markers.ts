import type { Cell } from "./cell.ts";

/** Marks that no word starts with. U+F0A7 and its neighbours are Word's bullets, as pasted. */
const MARKER = new RegExp(
  `^(?:${[
    "[•◦‣⁃∙·●○▪▫■□◆◇►▸▶➢➤➔→☐☑☒✓✔✗✘✅❌⬜🔹🔸👉①-⒛❶-❿\\uf0a7-\\uf0fc]\\ufe0f? ?",
    "(?:[-–—−*+>★☆]|--|->|=>|\\d\\ufe0f?\\u20e3) ",
    "[-–—](?=[\\p{L}¡¿])|\\*(?=\\p{L}[^*]*$)",
    "(?:\\[[ xX✓]?\\](?!\\()|\\([ xX]\\)) ?",
    "\\d{1,4}(?:\\.[ºª°]?[-)]|\\)) ?|\\d{1,4}\\.(?: |(?=\\p{L}{2}))|\\d{1,2}(?:\\.\\d{1,2})+\\. ",
    "\\d{1,3} [-–—.] (?!\\d)|\\d{1,3}[-:] (?!\\d)|\\[\\d{1,4}\\] ",
    "\\(?(?:\\d{1,4}|[a-zA-ZñÑ]|[ivx]{2,6}|[IVX]{2,6})\\) ",
    "(?:[a-z]|[ivx]{2,6})\\.-? ",
  ].join("|")})(?=[^\\ufe0f\\p{EMod}])`,
  "u",
);

const ROMAN = ["I", "II", "III", "IV", "V", "VI", "VII", "VIII", "IX", "X"];

/** Marks that also start words ("4 de julio", "7-Eleven", "E. coli"), so only a count is cut. */
const COUNTS: { pattern: RegExp; value: (mark: string) => number; least: number }[] = [
  { pattern: /^(\d{1,4}) (?!de |of )(?=.)/, value: Number, least: 3 },
  { pattern: /^#(\d{1,4})[.:]? (?=.)/, value: Number, least: 2 },
  { pattern: /^(\d{1,4})(?:\.?[ºª°][.)]?| ?[-–—:/]) ?(?=.)/, value: Number, least: 2 },
  { pattern: /^\d{1,2}\.(\d{1,2}) (?=.)/, value: Number, least: 2 },
  { pattern: /^([IVX]{1,8})\.-? (?=.)/, value: romanValue, least: 2 },
  { pattern: /^([A-Z])\.-? (?=.)/, value: (mark) => mark.charCodeAt(0) - 64, least: 2 },
];

function romanValue(mark: string): number {
  const units = mark.replace(/^X+/, "");
  return (mark.length - units.length) * 10 + ROMAN.indexOf(units) + 1;
}

/** A run is numbering if it starts at 1, or is too long for chance. It may skip a number or two. */
function stripCount(cells: Cell[], { pattern, value, least }: (typeof COUNTS)[number]): void {
  let run: { cell: Cell; mark: string; count: number }[] = [];
  function endRun(): void {
    if (run.length >= (run[0]?.count === 1 ? least : 5)) {
      for (const { cell, mark } of run) cell.text = cell.text.slice(mark.length);
    }
    run = [];
  }
  for (const cell of cells) {
    const match = pattern.exec(cell.text);
    const count = match ? value(match[1] ?? "") : Number.NaN;
    const step = count - (run.at(-1)?.count ?? count);
    if (run.length > 0 && !(step === 1 || (run.length > 1 && step > 0 && step <= 3))) endRun();
    if (match) run.push({ cell, mark: match[0], count });
  }
  endRun();
}

const FULL_STOP = /(?<=\p{L}{3})\.$/u;

/** Items may end as sentences do: most of them, or the last of a marked list. */
function stripFullStops(cells: Cell[]): void {
  const dotted = cells.filter(({ text }) => FULL_STOP.test(text));
  const most = dotted.length > Math.max(1, cells.length / 2);
  const marked = cells.length > 2 && cells.every(({ text }) => MARKER.test(text));
  for (const cell of most ? dotted : marked ? cells.slice(-1) : []) {
    cell.text = cell.text.replace(FULL_STOP, "");
  }
}

/** Takes bullets, checkboxes and numbering off a list's cells. */
export function stripMarkers(cells: Cell[]): void {
  for (const count of COUNTS) stripCount(cells, count);
  stripFullStops(cells);
  for (const cell of cells) {
    // Marks stack, as in "> 1. [x] araña".
    for (let depth = 0; depth < 3 && MARKER.test(cell.text); depth++) {
      cell.text = cell.text.replace(MARKER, "");
    }
  }
}

const INLINE: { opening: RegExp; gap: RegExp; least: number }[] = [
  {
    opening: /^\s*\(?\d{1,4}(?:\.-?|\))\D/,
    gap: /\s(?=\(?\d{1,4}(?:\.-?|\))(?: \S|\p{L}{2}))/u,
    least: 2,
  },
  { opening: /^\s*\(?a[.)] /i, gap: /\s(?=\(?(?:[a-z]\.|[a-zA-Z]\)) \S)/, least: 2 },
  { opening: /^\s*[-*–] /, gap: /(?<=\S) (?=[-*–] )/, least: 3 },
  { opening: /^\s*[•☐☑✓✔]/, gap: /(?<![Ã€])(?=[•☐☑✓✔])/, least: 2 },
  { opening: /^\s*\p{L}/u, gap: / \/ /, least: 3 },
  { opening: /^\s*\p{L}/u, gap: / [-–—] /, least: 3 },
];

/** Parts a list that lost its line breaks, such as "1. araña 2. sol". */
export function separateInlineItems(text: string): string[] {
  if (text.length < 4) return [text];
  for (const { opening, gap, least } of INLINE) {
    const items = opening.test(text) ? text.trimStart().split(gap) : [];
    if (items.length >= least) return items;
  }
  return [text];
}
