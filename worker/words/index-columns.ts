import { type Cell, isCandidate, type Row, skipRow } from "./cell.ts";

type Numbered = { cell: Cell; at: number };

const isInteger = (cell: Cell): boolean => /^\d{1,5}(?:[.)]|[.,]0+)?$/.test(cell.text);

/** Row numbers step by one, mostly: deleted rows leave gaps, and sorting shuffles them. */
function countsRows(column: Numbered[]): boolean {
  const values = new Set(column.map(({ cell }) => Number.parseInt(cell.text, 10)));
  const steps = [...values].filter((value) => values.has(value + 1)).length;
  if (steps * 2 < column.length - 1 || steps === 0) return false;
  return values.has(1) || (values.size >= 3 && [...values].some((value) => value < 1000));
}

/** Empties a spreadsheet's columns of row numbers, and skips the header above them. */
export function dropIndexColumns(rows: Row[]): void {
  const table = rows.filter((row) => row.length > 1 && row.some(isCandidate));
  const columns = new Map<number, Numbered[]>();
  table.forEach((row, at) => {
    // A grid of nothing but numbers is a list of numbers.
    const filled = row.filter(isCandidate);
    if (filled.length > 2 && filled.every(isInteger)) return;
    row.forEach((cell, column) => {
      if (!isCandidate(cell) || !isInteger(cell) || column === row.length - 1) return;
      const numbered = columns.get(column) ?? [];
      numbered.push({ cell, at });
      columns.set(column, numbered);
    });
  });
  let top = table.length;
  for (const column of columns.values()) {
    const first = column[0]?.at ?? 0;
    if (column.length < (table.length - Math.min(first, 3)) * 0.8 || !countsRows(column)) continue;
    if (/^0*[01]\D?$/.test(column[0]?.cell.text ?? "")) top = Math.min(top, first);
    for (const { cell } of column) cell.text = "";
  }
  if (top <= 3 && top < table.length) {
    for (const row of table.slice(0, top)) skipRow(row, "heading");
  }
}
