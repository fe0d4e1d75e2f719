/** Bullets, numbering and markup. They come off only where the list as a whole uses them. */
import { tidy } from "../protocol/text.ts";
import { type Cell, share } from "./cell.ts";

/** Marks that may be mixed in one list. U+F0A7 and its neighbours are Word's bullets, as pasted. */
export const BULLET = new RegExp(
  `^(?:${[
    "[•◦‣⁃∙·・●○▪▫■□◆◇►▸▶➢➤➔→☐☑☒✓✔✗✘✅❌⬜🔹🔸👉①-⒛❶-❿\\uf0a7-\\uf0fc]\\ufe0f? ?",
    "(?:[-–—−*+>★☆]|--|->|=>|\\d\\ufe0f?\\u20e3) |(?:\\[[ xX✓]?\\](?!\\()|\\([ xX]\\)) ?",
    "\\p{Nd}{1,4}(?:\\.[ºª°]?[-)]|[)．）]) ?|\\p{Nd}{1,4}\\.(?: |(?=\\p{L}{2}))|\\d{1,2}(?:\\.\\d{1,2})+\\. ",
    "\\d{1,3} [-–—.] (?!\\d)|\\d{1,3}[-:] (?!\\d)|\\[\\d{1,4}\\] ",
    "\\(?(?:\\d{1,4}|[a-zA-ZñÑ]|[ivx]{2,6}|[IVX]{2,6})\\) ",
  ].join("|")})(?=[^\\ufe0f\\p{EMod}])`,
  "u",
);
const TIGHT = [/^[-–—](?=[\p{L}¡¿])/u, /^\*(?=\p{L}[^*]*$)/u];

const ROMAN = ["i", "ii", "iii", "iv", "v", "vi", "vii", "viii", "ix"];
function romanValue(mark: string): number {
  const units = mark.toLowerCase().replace(/^x+/, "");
  return (mark.length - units.length) * 10 + ROMAN.indexOf(units) + 1;
}

/** Marks that words also start with, as "3 cerditos" and "J. Smith" do, unless they count up. */
const COUNTS: [mark: RegExp, value: (mark: string) => number, least: number][] = [
  [/^(\d{1,4})(?:\.?[ºª°][.)]?)? (?!de |of )(?=.)/, Number, 3],
  [/^#(\d{1,4})[.:]? (?=.)/, Number, 2],
  [/^(\d{1,4})(?:\.?[ºª°][.)]| ?[-–—:/]) ?(?=[^\d ])/, Number, 3],
  [/^\d{1,2}\.(\d{1,2}) (?=.)/, Number, 2],
  [/^([ivx]{1,8})\.-? (?=.)/i, romanValue, 2],
  [/^([a-z])\.-? (?=.)/i, (mark) => Number.parseInt(mark, 36) - 9, 2],
];

/** A run is numbering if it starts at 1, or is too long for chance. It may skip a number or two. */
function findCounts(cells: Cell[], marks: Map<Cell, string>): void {
  for (const [pattern, value, least] of COUNTS) {
    const runs: { cell: Cell; mark: string; count: number }[][] = [];
    let run: (typeof runs)[number] = [];
    for (const cell of cells) {
      const [mark, digits = ""] = pattern.exec(cell.text) ?? [];
      const count = mark ? value(digits) : Number.NaN;
      const step = count - (run.at(-1)?.count ?? Number.NaN);
      if (!(step === 1 || (run.length > 1 && step > 0 && step <= 3))) run = [];
      if (mark && run.push({ cell, mark, count }) === 1) runs.push(run);
    }
    for (const each of runs.filter((one) => one.length >= (one[0]?.count === 1 ? least : 5))) {
      for (const { cell, mark } of each) if (!marks.has(cell)) marks.set(cell, mark);
    }
  }
}

/** Takes marks off if most entries have one, or else off a block of them, pasted into the list. */
function stripMarks(cells: Cell[], outermost: boolean): boolean {
  const marks = new Map<Cell, string>();
  const common = TIGHT.filter((mark) => {
    const tight = share(cells, ({ text }) => mark.test(text));
    const spaced = share(cells, ({ text }) => text[0] === "-" && text[1] === " ");
    return outermost && tight > 0 && tight + spaced > 0.6;
  });
  for (const cell of cells) {
    const mark = [BULLET, ...common].map((each) => each.exec(cell.text)?.[0]).find(Boolean);
    if (mark) marks.set(cell, mark);
  }
  const bullets = cells.map((cell) => marks.has(cell));
  if (outermost) findCounts(cells, marks);
  // "1ª división, 2ª mano, 3ª edad" count up too, so counts alone must be nearly everywhere.
  const most = marks.size > cells.length * (bullets.includes(true) ? 0.5 : 0.75);
  const inBlock = (at: number): boolean =>
    [at - 2, at - 1, at].some((from) => bullets[from] && bullets[from + 1] && bullets[from + 2]);
  const marked = cells.filter((cell, at) => marks.has(cell) && (most || inBlock(at)));
  for (const cell of marked) cell.text = cell.text.slice(marks.get(cell)?.length);
  return marked.length > 0;
}

const FULL_STOP = /(?<=\p{L}{3})\.$/u;
/** The line that a worksheet leaves for an answer. */
const BLANK = /(?<=[^_ ]) ?[:=]? ?_{3,}$/;
const MARKDOWN = /^(?:\[([^\][]+)\]\([^ ]*\)|\*{2,3}([^*]+?):?\*{2,3})$/;
const EMPHASIS = /^(\*|_{1,3}|`|~~)([^*_`~].*?)\1$/;
/** Quotes, Excel's `="007"`, and a quote with no partner. After a digit, that is an inch mark. */
const QUOTES =
  /^(?:[“„"]([^"“”„]*)["”“]|«([^«»]*)»|‘([^‘’]*)’|'([^']*)'|="([^"]*)"|["“«]([^"“”«»]*)|([^"“”«»]*[^"“”«»\d])["”»])$/;
const CSV_QUOTES = /^"((?:[^"]|"")*)"$/;
const HTML =
  /<\/?(?:[biu]|em|strong|span)>|&(?:(nbsp)|(amp)|([a-z])(acute|grave|tilde|uml)|#(\d{2,4}));/gi;
const ACCENTS: Record<string, string> = {
  acute: "\u0301",
  grave: "\u0300",
  tilde: "\u0303",
  uml: "\u0308",
};

function fromHtml(_: string, space = "", amp = "", letter = "", accent = "", code = ""): string {
  if (code) return String.fromCharCode(Number(code));
  return space ? " " : amp ? "&" : letter + (ACCENTS[accent] ?? "");
}

/** A sheet's quotes are no part of the entry, so taking them off is no change. */
export function unquote(cell: Cell): void {
  const inner = CSV_QUOTES.exec(cell.text)?.[1];
  if (inner !== undefined) cell.typed = cell.text = inner.replaceAll('""', '"').trim();
}

export function stripMarkers(cells: Cell[]): void {
  const itemised = cells.length > 2 && cells.every(({ text }) => BULLET.test(text));
  // Marks stack, as in "> 1. [x] araña".
  for (let depth = 0; depth < 3 && stripMarks(cells, depth === 0); ) depth++;
  if (share(cells, ({ text }) => BLANK.test(text) && !EMPHASIS.test(text)) > 0.5) {
    for (const cell of cells) cell.text = cell.text.replace(BLANK, "");
  }
  // Items may end as sentences do: most of them, or the last of a marked list.
  const dotted = cells.length > 1 && share(cells, ({ text }) => FULL_STOP.test(text)) > 0.5;
  for (const cell of dotted ? cells : itemised ? cells.slice(-1) : []) {
    cell.text = cell.text.replace(FULL_STOP, "");
  }
  const styled = share(cells, ({ text }) => MARKDOWN.test(text) || EMPHASIS.test(text)) > 0.5;
  for (const cell of cells) {
    const text = cell.text.replace(HTML, fromHtml).replace(MARKDOWN, "$1$2");
    const bare = (styled ? text.replace(EMPHASIS, "$2") : text).replace(QUOTES, "$1$2$3$4$5$6$7");
    if (bare !== cell.text) cell.text = tidy(bare) || cell.text;
  }
}
