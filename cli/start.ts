/** `npm start`: the packaged command's server, on a new build. */
import { cpSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { main } from "./main.ts";

await main(async () => {
  await import("./build.ts");
  // Files are read as they are asked for, and the next build or deploy empties dist.
  const copy = mkdtempSync(join(tmpdir(), "santo-y-sena-"));
  process.on("exit", () => rmSync(copy, { recursive: true, force: true }));
  cpSync("dist", copy, { recursive: true });
  return copy;
});
