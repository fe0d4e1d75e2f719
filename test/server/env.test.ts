import { expect, test } from "vitest";
import { computerPaceOf } from "../../worker/object/env.ts";

test.each([
  [undefined, 2000],
  ["", 2000],
  ["-1", 2000],
  ["0", 0],
  [" 150 ", 150],
])("COMPUTER_PACE_MS=%s pauses %i ms", (value, pace) => {
  expect(computerPaceOf({ COMPUTER_PACE_MS: value })).toBe(pace);
});
