import { classic } from "./classic.ts";
import type { Mode } from "./mode.ts";

/** Classic, with one operative seat that guesses for both teams. */
export const shared: Mode = {
  ...classic,
  seats: ["red-spymaster", "blue-spymaster", "shared-operative"],
};
