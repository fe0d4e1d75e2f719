import type { Rows } from "./store.ts";

const PUT = "INSERT INTO shelf VALUES (?, ?) ON CONFLICT DO UPDATE SET value = excluded.value";

/** About the most text that stays in one of SQLite's pages. */
const PAGE = 4000;
const STEP = 1000;

/**
 * A longer row spills into other pages. SQLite overwrites them in place if the row keeps its size,
 * and otherwise frees and allocates them, which writes more pages. So it grows in steps, by spaces
 * that JSON ignores.
 */
const padded = (text: string): string =>
  text.length <= PAGE ? text : text.padEnd(Math.ceil(text.length / STEP) * STEP);

/**
 * One table with an integer key and no index, so that a write costs one row. The table is made by
 * the first write: an object that has only been looked up leaves nothing behind.
 */
export function sqlRows(storage: DurableObjectStorage): Rows {
  const { sql } = storage;
  let made = false;

  // Asked on first use: a read that failed in the object's constructor would drop every socket.
  const isMade = (): boolean => {
    made ||= sql.exec("SELECT 1 FROM sqlite_master WHERE name = 'shelf'").toArray().length > 0;
    return made;
  };

  const put = (rows: [number, string][]): void => {
    if (!made) sql.exec("CREATE TABLE shelf (slot INTEGER PRIMARY KEY, value TEXT NOT NULL)");
    for (const [slot, text] of rows) sql.exec(PUT, slot, padded(text));
  };

  return {
    read(slot) {
      if (!isMade()) return null;
      const cursor = sql.exec<{ value: string }>("SELECT value FROM shelf WHERE slot = ?", slot);
      return cursor.toArray()[0]?.value ?? null;
    },
    write(rows) {
      // One statement is atomic by itself, and a move is one statement.
      if (isMade() && rows.length === 1) put(rows);
      else storage.transactionSync(() => put(rows));
      made = true;
    },
  };
}
