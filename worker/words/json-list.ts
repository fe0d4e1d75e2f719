import { labelOf } from "./labels.ts";

const isScalar = (value: unknown): boolean =>
  typeof value === "string" || typeof value === "number";

/** An object's words are in its word fields or, with none, in the lists that it holds. */
function wordFields(object: object): unknown[] {
  const fields = Object.entries(object).map(([key, value]) => ({ label: labelOf(key), value }));
  const choices = [
    fields.filter(({ label }) => label === "words"),
    fields.filter(({ label, value }) => Array.isArray(value) && label !== "notes"),
    fields.filter(({ label }) => label === "name"),
  ];
  return (choices.find((choice) => choice.length > 0) ?? fields).map(({ value }) => value);
}

/** The entries of a JSON list, and the text beside them. Nothing if the text is not JSON. */
export function jsonEntries(text: string): { text: string; aside: boolean }[] | undefined {
  if (!/^\s*[[{]/.test(text)) return undefined;
  const pending: [value: unknown, aside: boolean][] = [];
  try {
    pending.push([JSON.parse(text), false]);
  } catch {
    return undefined;
  }
  // A stack, not recursion: JSON can nest deeper than calls can.
  const entries = [];
  for (let next = pending.pop(); next; next = pending.pop()) {
    const [value, aside] = next;
    if (isScalar(value)) entries.push({ text: String(value), aside });
    else if (typeof value === "object" && value !== null) {
      const words = new Set(Array.isArray(value) ? value : wordFields(value));
      for (const item of Object.values(value)) pending.push([item, aside || !words.has(item)]);
    }
  }
  return entries.reverse();
}
