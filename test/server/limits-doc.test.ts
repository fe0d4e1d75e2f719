import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { LIMITS, RATES } from "../../worker/protocol/limits.ts";

const UNITS = { second: 1000, minute: 60_000, day: 86_400_000 };

function valueOfCell(cell) {
  const [first, unit, last] = cell.replaceAll(",", "").split(" ");
  if (unit === "to") return { min: Number(first), max: Number(last) };
  return Number(first) * (unit ? UNITS[unit.replace(/s$/, "")] : 1);
}

test("docs/limits.md states every limit, with its value", () => {
  const rows = readFileSync("docs/limits.md", "utf8").matchAll(/^\| `(\w+)` \| (.+?) \|/gm);
  const stated = Object.fromEntries([...rows].map(([, name, cell]) => [name, valueOfCell(cell)]));
  expect(stated).toEqual({ ...LIMITS, ...RATES });
});
