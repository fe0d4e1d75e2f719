/** Decides once, from all its lines, what parts a list's entries, and cuts the lines there. */
import { type Cell, share, toCell } from "./cell.ts";
import { isHeader, isTitle } from "./labels.ts";
import type { Line } from "./lines.ts";

const SHEETS = [/\t/g, /\|/g, /[;；؛]/g];
const COMMA = /[,，、،]/g;
const LAST_COMMA = /[,，、،](?=\s*$)/g;
const OTHERS = /[;\t|；؛]|(?<=\S )[•·](?= )/g;
const WIDE = /(?<=\S) {3}/g;
const DASH = /(?<=[\p{L}\p{M}\p{So}).*!?] {1,3})[-–—](?= )/gu;
/** What stands between a word and its meaning. Only the first on a line counts. */
const GLOSS =
  /(?<=[\p{L}\p{M}\p{So}).*!?] {0,3})(?:(?<= )(?:--?|\/)(?= )|[–—→：]|[-=]>|=|\.{4,99}|…{2,99}|:(?= )|(?<=:\*\*) |\t|,(?= ?[-¨]))/u;
const BRACKET = /(?<=\S )\((?=[^()]*\)\s*$)|\)(?=\s*$)/g;
const LABEL = /^([^,;\t|:"“«]{0,40}[\p{L}\p{N}\p{So}\p{M}]\**:\**)(?: |(?=\p{L}+,))(?=[^:]+$)/u;

/** A list that lost its line breaks, such as "1. araña 2. sol": how it opens, and its gaps. */
const INLINE: [opening: RegExp, gap: RegExp, least: number][] = [
  [/^\(?\d{1,4}(?:\.-?|\))\D/, /\s(?=\(?\d{1,4}(?:\.-?|\))(?: \S|\p{L}{2}))/u, 2],
  [/^\(?a[.)] .* \(?b[.)] /i, /\s(?=\(?[a-zA-Z][.)] \S)/, 2],
  [/^[-*–] /, /(?<=\S) (?=[-*–] )/, 3],
  [/^[•☐☑✓✔]/, /(?<![Ã€])(?=[•☐☑✓✔])/, 2],
  [/^\p{L}/u, / \/ /, 3],
  [/^\p{L}/u, / [-–—] /, 3],
];

/** A regular expression with no `g` cuts once. */
export function cut({ text, mask }: Line, separator: RegExp): string[] {
  const pieces: string[] = [];
  let from = 0;
  for (let gap = separator.exec(mask); gap; gap = separator.global ? separator.exec(mask) : null) {
    pieces.push(text.slice(from, gap.index));
    from = gap.index + gap[0].length;
  }
  pieces.push(text.slice(from));
  return pieces;
}

const filled = (line: Line, separator: RegExp): string[] =>
  cut(line, separator).filter((piece) => piece.trim());
const has = (separator: RegExp) => (line: Line) => line.mask.search(separator) >= 0;
const either = (...all: RegExp[]): RegExp =>
  new RegExp(all.map((one) => one.source).join("|"), "g");

/** "Animales: gato, perro, pez" is a group of words, and "reptile: cold, scaly" a meaning. */
function areGroups(lines: Line[]): boolean {
  const separator = either(COMMA, OTHERS);
  const labelled = lines.filter(({ mask }) => LABEL.test(mask));
  const groups = share(labelled, (line) => {
    const items = filled(line, separator);
    const brief = share(items.slice(1), (item) => item.trim().split(" ").length < 3) > 0.6;
    return brief && items.length > (/^\P{L}*\p{Lu}|^[^:]*s:/u.test(line.text) ? 1 : 2);
  });
  return labelled.length * 2 > lines.length && groups > 0.6;
}

export interface Columns {
  separator: RegExp;
  /** False if the list may as well be a loose one. */
  sure: boolean;
  /** Whether this separator parts a word from its meaning, where it tells. */
  paired?: boolean;
}

/** What parts the columns, if the list has any. */
export function findColumns(lines: Line[]): Columns | null {
  const headed = [...SHEETS, COMMA].find((separator) =>
    lines.slice(0, 6).some((line, at) => {
      const cells = cut(line, separator).slice(0, 50);
      const below = lines.slice(at + 1, at + 50);
      // A space after each comma is a typed list's, whose rows must then be even to be a table's.
      const fits = (each: Line): boolean =>
        /, /.test(line.mask) ? cut(each, separator).length === cells.length : has(separator)(each);
      const regular = !below.length || share(below, fits) >= 0.5;
      return cells.length > 1 && regular && isHeader(cells.map((cell) => cell.trim()));
    }),
  );
  if (headed) return { separator: headed, sure: true };
  if (lines.length < 2) return null;
  const throughout = (separator: RegExp): boolean => share(lines, has(separator)) >= 0.7;
  const sheet = SHEETS.find((separator) => {
    if (!throughout(separator) || share(lines, (line) => filled(line, separator)[1]) < 0.3)
      return false;
    // In "a, b; c" the separators were typed, in a mix. A sheet's first column holds no commas.
    const mixed = (line: Line): boolean =>
      /[,;]/.test(line.mask.slice(0, line.mask.search(separator)));
    return share(lines, (line) => mixed(line) && !/, ?[-¨]/.test(line.mask)) <= 0.5;
  });
  const glossed = (line: Line): boolean => {
    const at = line.mask.search(GLOSS);
    return at >= 0 && !/[,;|]/.test(line.mask.slice(0, at).replace(/, \p{L}+\.? ?$/u, ""));
  };
  const glosses = share(lines, glossed) >= 0.6;
  if (sheet && (sheet === SHEETS[0] || !glosses)) return { separator: sheet, sure: true };
  if (share(lines, (line) => filled(line, DASH)[2]) >= 0.7) return { separator: DASH, sure: true };
  if (glosses && share(lines, ({ mask }) => mask.split(" / ")[2]) < 0.5) {
    return { separator: GLOSS, paired: true, sure: !areGroups(lines) };
  }
  if (share(lines, (line) => filled(line, COMMA)[1]) >= 0.7) {
    const widths = lines.map((line) => cut(line, COMMA).length);
    const usual = widths[widths.length >> 1];
    const even = share(widths, (width) => width === usual) >= 0.7;
    const paired = throughout(/^[^,]*, /) ? false : undefined;
    return { separator: COMMA, sure: even && share(lines, has(OTHERS)) < 0.5, paired };
  }
  if (lines.every(has(/\S {3}\S.* {3}\S/))) return { separator: WIDE, sure: true };
  if (lines.length < 3) return null;
  if (throughout(/\S \([^()]*\)\s*$/)) return { separator: BRACKET, paired: true, sure: true };
  return throughout(/\S {3}\S/) ? { separator: WIDE, sure: true } : null;
}

/** Where nearly every line is one entry, the odd comma belongs to its entry. */
export function commasAreText(lines: Line[]): boolean {
  const parted = lines.filter((line) => filled(line, COMMA).length > 1);
  const most = parted.reduce((top, line) => Math.max(top, filled(line, COMMA).length), 0);
  if (!most || most > 3 || parted.some(has(/,\S/))) return false;
  const itemised =
    lines.length > 2 && lines.every(({ text }) => /^\s*(?:[-*•]|\d+[.)]) /.test(text));
  // A few plain lines are too few to show a habit.
  if (!itemised && lines.length < 5) return false;
  return parted.length * (itemised ? 2 : most > 2 ? 5 : 3) < lines.length;
}

function inlineItems(piece: string): string[] {
  const text = piece.trim();
  for (const [opening, gap, least] of text.length > 4 ? INLINE : []) {
    const items = opening.test(text) ? text.split(gap) : [];
    if (items.length >= least) return items;
  }
  return [piece];
}

/** Makes the reader of a loose list's lines, in which every separator parts two entries. */
export function looseReader(commas: boolean): (line: Line) => Cell[] {
  const separator = either(commas ? COMMA : LAST_COMMA, OTHERS);
  return ({ text, mask }) => {
    // "Animales: gato, perro" starts with a label, but "Misión: Imposible" is one entry.
    const found = text.slice(0, LABEL.exec(mask)?.[1]?.length ?? 0);
    const listed = commas && /, |; |,\p{L}[^,]*,/u.test(mask);
    const label = found && (listed || isTitle(found)) ? found : "";
    const rest = { text: text.slice(label.length), mask: mask.slice(label.length), asides: [] };
    const cells = filled(rest, separator)
      .flatMap(inlineItems)
      .map((item) => toCell(item));
    const last = cells.at(-1);
    // "a, b, and c." ends as a sentence does. The dots of "Jr." and "D.C." stay.
    if (last && listed && cells.length > 2) {
      last.text = last.text.replace(/^(?:and|y) |(?<=\p{L}{3}|["”»])(?:\.|\.{3}|…)$/gu, "");
    }
    if (last) last.text = last.text.replace(/(?<=.)。$/, "");
    return label ? [toCell(label, "heading"), ...cells] : cells;
  };
}
