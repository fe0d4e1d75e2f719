import { LIMITS } from "../protocol/limits.ts";
import { foldCase, lengthOf } from "../protocol/text.ts";
import { type Cell, isCandidate, type SkipReason } from "./cell.ts";
import { skipHeadings } from "./headings.ts";
import { dropIndexColumns } from "./index-columns.ts";
import { jsonEntries, withoutArrayBrackets } from "./json-list.ts";
import { stripMarkers } from "./markers.ts";
import { readRows, toCell } from "./read-rows.ts";
import { unwrap } from "./unwrap.ts";

export type { SkipReason };
export type WordList = { words: string[]; skipped: { entry: string; reason: SkipReason }[] };

const CODE_FENCE = /^```\w*$/gm;
/** A letter, a digit, or a sign that can stand on a card. Bullets and box lines cannot. */
const MEANINGFUL = /(?![─-◿☐-☒])[\p{L}\p{N}\p{So}\p{Sc}∞√∑]/u;
const SPREADSHEET_ERROR = /^#(?:N\/[AD]|[¡¿]?[A-Z]+(?:\/0)?[!?])$/;

function readCells(text: string): Cell[] {
  const body = text.replace(/^\ufeff+/, "").replace(CODE_FENCE, "");
  const json = jsonEntries(body);
  if (json) return json.map(toCell).filter((cell) => cell.text !== "");

  const rows = readRows(withoutArrayBrackets(body));
  skipHeadings(rows);
  dropIndexColumns(rows);
  const cells = rows.flat().filter((cell) => cell.text !== "");
  stripMarkers(cells.filter((cell) => cell.skip === undefined || cell.skip === "garbled"));
  for (const cell of cells.filter(isCandidate)) cell.text = unwrap(cell.text) || cell.text;
  return cells;
}

function faultOf(text: string): SkipReason | undefined {
  if (!MEANINGFUL.test(text) || SPREADSHEET_ERROR.test(text)) return "no-word";
  return lengthOf(text) > LIMITS.wordLength ? "too-long" : undefined;
}

/** Reads a list as people paste or save it. Both results keep the order of the text. */
export function parseWordList(text: string): WordList {
  const list: WordList = { words: [], skipped: [] };
  const seen = new Set<string>();

  function admit(word: string): SkipReason | undefined {
    const key = foldCase(word);
    if (seen.has(key)) return "repeat";
    seen.add(key);
    if (list.words.length >= LIMITS.customWords) return "over-limit";
    list.words.push(word);
    return undefined;
  }

  for (const cell of readCells(text)) {
    const reason = cell.skip ?? faultOf(cell.text) ?? admit(cell.text);
    if (reason) list.skipped.push({ entry: cell.text, reason });
  }
  return list;
}
