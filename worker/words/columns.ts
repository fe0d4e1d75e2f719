/** Finds a table's header, and the column that most likely holds its words. */
import { type Cell, share } from "./cell.ts";
import { isHeader, isSection, isSubheader, LABELS, labelOf } from "./labels.ts";

export type Row = { cells: Cell[]; underlined?: boolean };

/** What the host may say about a table. Whatever is left out is guessed. */
export interface ColumnChoice {
  header?: boolean;
  words?: number[];
  translation?: number | null;
}

export interface Table extends Required<ColumnChoice> {
  columns: { at: number; heading: string; samples: string[] }[];
  /** A heading named the words' column, or no other could hold them. */
  sure: boolean;
}

export const WIDEST = 40;

const textsOf = ({ cells }: Row): string[] => cells.map(({ text }) => text);
const sizeOf = (row: Row): number => textsOf(row).filter(Boolean).length;

const isFigure = (text: string): boolean => /^#?\d[\d.,:/)% -]*$/.test(text);
const isCapitalised = (text: string): boolean => /^\p{Lu}/u.test(text);
const areFigures = (texts: string[]): boolean =>
  share(texts, isFigure) >= 0.8 && (texts.length > 2 || /^0*[01]\D?$/.test(texts[0] ?? ""));
/** Categories repeat and definitions run long: neither can be a list of words. */
const areNotes = (texts: string[]): boolean =>
  (texts.length > 2 && new Set(texts).size <= texts.length * 0.67) ||
  share(texts, (text) => text.split(" ").length > 3) > 0.5;

/** Signs of a language or of a role. A grid of words has them evenly, and a glossary does not. */
const TRAITS = [
  /^(?:to|the|an?|el|l[aeo]s?|der|die|das|il|una?|o|de|het) |^l['’]/i,
  /^\p{Lu}/u,
  /^[-¨]|^(?:die|l[aeo]s) /,
  / .* /,
  /^[^\p{sc=Latin}\p{N}]+$/u,
  /\p{sc=Han}/u,
];
const differ = (one: string[], other: string[]): boolean =>
  TRAITS.some((trait) => {
    const [a = 0, b = 0] = [one, other].map((texts) => share(texts, (text) => trait.test(text)));
    return one.length > 2 && other.length > 1 && Math.abs(a - b) > 0.7;
  });

function columnsOf(rows: Row[]): string[][] {
  const width = rows.reduce((most, { cells }) => Math.max(most, cells.length), 0);
  const full = rows.filter(({ cells }) => cells.length > 1);
  return Array.from({ length: Math.min(width, WIDEST) }, (_, at) =>
    full.map(({ cells }) => cells[at]?.text ?? "").filter(Boolean),
  );
}

/** The header is known by its names, or by standing over a rule, figures or lower-case words. */
function findHeader(rows: Row[]): number {
  return rows.slice(0, 6).findIndex((row, at) => {
    const texts = textsOf(row);
    // Only titles and "Teacher: Ana" stand above it. Among records, "word, palabra" is a record.
    const lead = rows
      .slice(0, at)
      .every(
        (above) => sizeOf(above) < Math.max(2, sizeOf(row)) || /:$/.test(textsOf(above)[0] ?? ""),
      );
    if (!lead || texts.length < 2 || (at > 0 && sizeOf(row) < 2)) return false;
    const below = columnsOf(rows.slice(at + 1, at + 50));
    const records = below.some((each, n) => areNotes(each) || differ(each, below[n - 1] ?? []));
    const capitals = Math.max(
      ...below.map((each) => (each.length > 2 ? share(each, isCapitalised) : 1)),
    );
    const cased = below.length > 1 && texts.every(isCapitalised);
    if (row.underlined || isHeader(texts, records || (cased && capitals < 0.4))) return true;
    if (at > 0 && rows.slice(0, at).some((above) => sizeOf(above) > 1)) return false;
    const counted = below.some((each, n) => areFigures(each) && !isFigure(texts[n] ?? ""));
    return (cased && capitals < 0.1) || (counted && (sizeOf(row) > 1 || !texts[0]));
  });
}

/** A header's last row and its headings. A second row may name the columns, or remark on them. */
function headerFrom(rows: Row[], first: number): [number, string[]] {
  const [upper = [], lower = []] = [first, first + 1].map((at) =>
    textsOf(rows[at] ?? { cells: [] }).slice(0, WIDEST),
  );
  if (isSubheader(lower)) return [first + 1, lower];
  const remarks = lower.some(Boolean) && lower.every((text) => /^(?:\(.*\))?$/.test(text));
  return [remarks ? first + 1 : first, upper];
}

function guessWords(columns: string[][], headings: string[], paired?: boolean): number[] {
  const used = [...columns.keys()].filter((at) => columns[at]?.length);
  const texts = (at = 0): string[] => columns[at] ?? [];
  const labels = headings.map(labelOf);
  const label = LABELS.slice(0, 3).find((each) => labels.includes(each));
  if (label) {
    // "Word 1" and "Word 2" both hold words, but "Palabra" beside "Word" holds translations.
    const name = (at: number): string | undefined => headings[at]?.replace(/\d+/, "");
    return used.filter((at) => name(at) === name(labels.indexOf(label)));
  }
  const worded = used.filter((at) => !areFigures(texts(at)));
  const likely = worded.filter((at) => !labels[at] && !areNotes(texts(at)));
  const [first = worded[0], second] = likely;
  // A grid of nothing but numbers is a list of numbers.
  if (first === undefined || (used.length > 2 && columns.flat().every(isFigure))) return used;
  if (paired) return worded.slice(0, 1);
  const [size, beside] = [texts(first).length, texts(second).length];
  // Two full columns are seldom a grid, unless each has its own numbering.
  const two =
    paired ?? (likely.length === 2 && used.length < 4 && size > 3 && beside >= size * 0.8);
  const unlike = likely.some((at) => differ(texts(first), texts(at)));
  return two || unlike || likely.length < worded.length ? [first] : likely;
}

/**
 * Marks every cell that is not a word with its reason. `paired` says whether the separator is one
 * that stands between a word and its meaning, where it tells.
 */
export function readTable(rows: Row[], choice: ColumnChoice, paired?: boolean): Table {
  const found = findHeader(rows);
  const firstFull = rows.findIndex((row) => sizeOf(row) > 1);
  const header = choice.header ?? found >= 0;
  const [top, headings] = header ? headerFrom(rows, found >= 0 ? found : firstFull) : [-1, []];
  const body = rows.slice(top + 1);
  const columns = columnsOf(body);
  // A gap in the last row alone is what an odd number of words leaves in a grid.
  const gap = body.findIndex((row) => sizeOf(row) < 2) === body.length - 1;
  const words = choice.words ?? guessWords(columns, headings, paired ?? (gap ? false : undefined));
  const named = headings.findIndex(
    (text, at) => !words.includes(at) && labelOf(text) === "translation",
  );
  const wanted = choice.translation === undefined ? named : (choice.translation ?? -1);
  const translation = words.length === 1 && wanted >= 0 && wanted !== words[0] ? wanted : null;
  const everything = columns.every((texts, at) => words.includes(at) || !texts.length);

  rows.forEach((row, at) => {
    const { cells } = row;
    const texts = textsOf(row);
    const title = at < firstFull && firstFull < 4 && body.length > 3 && / /.test(texts.join(""));
    const again = headings.length > 1 && headings.every((text, n) => text === (texts[n] ?? ""));
    const total =
      header && at === rows.length - 1 && /^(?:total\b|\p{L}+: )/iu.test(texts.find(Boolean) ?? "");
    const section = sizeOf(row) === 1 && isSection(texts.join(""));
    const heading =
      at <= top || again || total || section || (title && (!paired || / .* /.test(texts.join(""))));
    cells.forEach((cell, column) => {
      if (heading) cell.skip = "heading";
      // A row of one cell was added by hand, and does not follow the columns.
      else if (cells.length > 1 && !words.includes(column) && !everything) {
        const word = column === translation ? cells[words[0] ?? 0] : undefined;
        if (word?.text) word.translation = { ...cell };
        if (word?.text) cell.text = "";
        cell.skip = "comment";
      }
    });
  });
  const shown = columns
    .map((texts, at) => ({ at, heading: headings[at] ?? "", samples: texts.slice(0, 3) }))
    .filter(({ samples }) => samples.length);
  const plain = columns.filter((texts) => texts.length && !areFigures(texts)).length < 2;
  const sure = plain || headings.some((text) => labelOf(text) === "words");
  return { header, words, translation, columns: shown, sure };
}
