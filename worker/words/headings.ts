import { isCandidate, type Row, skipRow } from "./cell.ts";
import { isTitle, labelOf } from "./labels.ts";

/** How many filled rows down a header may stand, below a sheet's title. */
const HEADER_DEPTH = 5;

const EVERYDAY = /^(?:carta|pistas?|notas?|puntos|card|notes?|points|date|type)$/i;

const textsOf = (row: Row = []): string[] => row.filter(isCandidate).map((cell) => cell.text);
const isBlank = (row: Row = []): boolean => row.every((cell) => cell.text === "");
const isRule = (row: Row = []): boolean =>
  !isBlank(row) && row.every((cell) => /^(?::?-{2,}:?|:-:?|={3,}|)$/.test(cell.text));

function isHeader(row: Row): boolean {
  const labels = textsOf(row).map(labelOf);
  const known = labels.filter((label) => label !== undefined);
  if (labels.length === 1) return known[0] === "words";
  if (known.includes("words")) return known.length * 2 > labels.length;
  // CARTA, PISTA and NOTA are cards too, so such a row needs a label that is no everyday word.
  const cards = textsOf(row).every((text) => EVERYDAY.test(text));
  return known.length === labels.length && known.includes("other") && !cards;
}

/** Applies a header to the rows below: row numbers go, and notes about a word are no words. */
function useHeader(header: Row, below: Row[]): void {
  const labels = header.map((cell) => labelOf(cell.text));
  skipRow(header, "heading");
  if (!labels.includes("words") && !labels.includes("other")) return;
  const signature = textOf(header);
  for (const row of below) {
    if (labels.length > 1 && textOf(row) === signature) skipRow(row, "heading");
    // A shorter row was added by hand, and does not follow the columns.
    if (row.length < 2) continue;
    row.forEach((cell, column) => {
      const label =
        labels[column] ?? (labels.length > 1 && header[column]?.text ? "notes" : "words");
      if (label === "notes") cell.skip ??= "comment";
      if (label === "index" && /^[\d.,]+$/.test(cell.text)) cell.text = "";
    });
  }
}

function textOf(row: Row): string {
  return row.map((cell) => cell.text).join("\t");
}

function skipSheetHeader(filled: Row[]): void {
  for (const [at, row] of filled.slice(0, HEADER_DEPTH).entries()) {
    const texts = textsOf(row);
    const above = filled.slice(0, at);
    // A lone "palabra" further down is just a word.
    const placed = texts.length > 1 || !above.some((line) => line.some(isCandidate));
    if (placed && isHeader(row)) {
      for (const title of above) skipRow(title, "heading");
      useHeader(row, filled.slice(at + 1));
      return;
    }
    if (texts.length > 1) return;
    if (placed && isTitle(texts[0] ?? "")) skipRow(row, "heading");
  }
}

/** Counts the lone cells and empty rows that a sheet has above full rows of one width. */
function gridStart(rows: Row[]): number {
  const widths = rows.slice(0, HEADER_DEPTH + 3).map((row) => textsOf(row).length);
  const start = widths.findIndex((width) => width > 1);
  const isGrid = widths[start + 1] === widths[start] && widths[start + 2] === widths[start];
  return isGrid && widths[start - 1] === 0 ? start : 0;
}

/** Whether a line's place shows it to be a title: underlined, or leading a list of items. */
function standsAsTitle(rows: Row[], at: number): boolean {
  const [title, ...others] = textsOf(rows[at]);
  if (title === undefined) return false;
  const next = rows[at + 1] ?? [];
  if (isRule(next) && next.length > 1) return true;
  if (others.length > 0 || !/^(?:\*\*|__)?[\p{L}¡¿]/u.test(title) || /^\w[.)] /.test(title)) {
    return false;
  }
  const opens = isBlank(rows[at - 1]);
  if (isRule(next)) return opens && !isRule(rows[at + 3]);
  const gap = isBlank(next) ? 1 : 0;
  if (at < HEADER_DEPTH && title.includes(" ") && at < gridStart(rows)) return true;
  const item = textsOf(rows[at + 1 + gap])[0] ?? "";
  if (opens && /^1[.)]\D/.test(item)) return true;
  // With no gap or bold type, it may be an item that lost its bullet when it was selected.
  return (/^[*_]/.test(title) || (opens && gap > 0)) && /^(?:[-*•]|1[.)]) /.test(item);
}

/** Sets aside titles and header rows. In doubt an entry stays a word. */
export function skipHeadings(rows: Row[]): void {
  skipSheetHeader(rows.filter((row) => row.some(isCandidate) && !isRule(row)));
  rows.forEach((row, at) => {
    if (standsAsTitle(rows, at)) skipRow(row, "heading");
    for (const cell of row) if (/[\p{L}\d)*]:\**$/u.test(cell.text)) cell.skip ??= "heading";
  });
  for (const row of rows.filter(isRule)) row.length = 0;
}
