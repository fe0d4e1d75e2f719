import { randomUUID } from "node:crypto";
import { mkdirSync, renameSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";

/** Builds may run side by side, and none may see half a file. */
export function writeWhole(path: string, data: string | Uint8Array): void {
  const draft = join(dirname(path), `.${randomUUID()}`);
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(draft, data);
  renameSync(draft, path);
}
