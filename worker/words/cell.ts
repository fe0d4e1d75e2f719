export type SkipReason =
  "repeat" | "too-long" | "garbled" | "heading" | "comment" | "no-word" | "over-limit";

/** A possible word. Each pass over a list may trim its text or give it a reason to be skipped. */
export type Cell = { text: string; skip?: SkipReason };

/** One line's cells. Empty cells and lines stay, so that columns and paragraphs can be seen. */
export type Row = Cell[];

export function isCandidate(cell: Cell): boolean {
  return cell.text !== "" && cell.skip === undefined;
}

export function skipRow(row: Row, reason: SkipReason): void {
  for (const cell of row) cell.skip ??= reason;
}
