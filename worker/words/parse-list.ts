import { LIMITS } from "../protocol/limits.ts";
import type { OwnList } from "../protocol/own-list.ts";
import { capitals } from "./capitals.ts";
import { type Cell, faultOf, type SkipReason, toCell } from "./cell.ts";
import { type ColumnChoice, readTable, type Table, WIDEST } from "./columns.ts";
import { type Columns, commasAreText, cut, findColumns, looseReader } from "./form.ts";
import { jsonEntries } from "./json-list.ts";
import { readLines } from "./lines.ts";
import { stripMarkers, unquote } from "./markers.ts";

export type { SkipReason };
export type WordList = { words: string[]; skipped: { entry: string; reason: SkipReason }[] };

/** A table; a list in which every separator parts two words; or a word a line, just as typed. */
export type Form = "columns" | "loose" | "lines";

/** What the host has said about a list. Whatever is left out is guessed. */
export type ListChoice = ColumnChoice & { form?: Form };

export interface Reading extends WordList, OwnList {
  changed: { from: string; to: string }[];
  table?: Table;
  /** Whether the text can be read as columns, even if it was not. */
  tabular?: boolean;
}

type Layout = { cells: Cell[] } & Pick<Reading, "table" | "tabular">;

const LINE_END = /\r\n?|[\v\f\u0085\u2028\u2029]/g;
const DECLARED = /^"?sep=([^\n])"?[,;\t ]{0,99}(?:\n|$)/i;

function readCells(source: string, choice: ListChoice): Layout {
  const unix = source.replace(/^\ufeff+/, "").replace(LINE_END, "\n");
  if (choice.form === "lines") return { cells: unix.split("\n").map((line) => toCell(line)) };
  const text = unix.replace(/^```\w*$/gm, "");
  const json = jsonEntries(text);
  if (json)
    return { cells: json.map((each) => toCell(each.text, each.aside ? "comment" : undefined)) };

  const [declaration = "", declared] = DECLARED.exec(text) ?? [];
  const lines = readLines(text.slice(declaration.length));
  const listed = lines.filter((line) => /[^\s,;|]/.test(line.text));
  const columns: Columns | null = declared
    ? { separator: new RegExp(`\\u{${declared.charCodeAt(0).toString(16)}}`, "gu"), sure: true }
    : findColumns(listed);
  const tabled = !!columns && (choice.form ? choice.form === "columns" : columns.sure);
  const loose = looseReader(tabled || choice.form === "loose" || !commasAreText(listed));
  const rows = lines.map((line) => {
    const pieces = tabled && line.text ? cut(line, columns.separator) : null;
    const cells = pieces?.map((piece) => toCell(piece)) ?? (line.text ? loose(line) : []);
    cells.forEach(unquote);
    return { cells, asides: line.asides, underlined: line.underlined };
  });
  const filled = rows.filter(({ cells }) => cells.some((cell) => cell.text));
  const narrow = filled
    .slice(0, 9)
    .every(({ cells }) => !cells.slice(WIDEST).some((cell) => cell.text));
  const table = tabled && narrow ? readTable(filled, choice, columns.paired) : undefined;
  const cells = rows.flatMap((row) => [...row.cells, ...row.asides]).filter((cell) => cell.text);
  const words = cells.filter(({ skip }) => !skip || skip === "garbled");
  stripMarkers(words);
  stripMarkers(words.flatMap(({ translation }) => (translation?.text ? [translation] : [])));
  return { cells, table, tabular: columns !== null };
}

/** Reads a list, and accounts for each entry that it skips or changes, in the order of the text. */
export function readList(text: string, choice: ListChoice = {}, language = "en"): Reading {
  const { cells, ...layout } = readCells(text, choice);
  const list: Reading = { words: [], translations: [], skipped: [], changed: [], ...layout };
  const seen = new Set<string>();

  function take(cell: Cell | undefined, reason = cell && faultOf(cell)): string {
    if (!cell?.text) return "";
    if (reason) list.skipped.push({ entry: cell.text, reason });
    else if (cell.text !== cell.typed) list.changed.push({ from: cell.typed, to: cell.text });
    return reason ? "" : cell.text;
  }

  for (const cell of cells.filter((each) => each.text)) {
    const key = capitals(cell.text, language);
    const full = list.words.length >= LIMITS.customWords ? "over-limit" : undefined;
    const fault = faultOf(cell);
    const word = take(cell, fault ?? (seen.has(key) ? "repeat" : full));
    if (!fault) seen.add(key);
    const translation = take(cell.translation, word ? undefined : "comment");
    if (word) list.words.push(word);
    if (word) list.translations.push(translation);
  }
  return list.translations.some(Boolean) ? list : { ...list, translations: [] };
}

/** Reads a list as people paste or save it. Both results keep the order of the text. */
export function parseWordList(text: string): WordList {
  const { words, skipped } = readList(text);
  return { words, skipped };
}
