/** Importing this brings the registry up to date, or ends the process on a bad entry. */
import { quit } from "../problem.ts";
import { ContentError } from "./read-content.ts";
import { writeRegistry } from "./registry.ts";

try {
  writeRegistry();
} catch (error) {
  if (!(error instanceof ContentError)) throw error;
  quit({ problem: error.message });
}
