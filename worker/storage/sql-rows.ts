import type { Rows } from "./store.ts";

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
    for (const row of rows) sql.exec("INSERT OR REPLACE INTO shelf VALUES (?, ?)", ...row);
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
