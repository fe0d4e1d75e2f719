import { labelOf } from "./labels.ts";

/** The brackets of an array that is not quite JSON: `words = ['a', 'b',];` or `[a, b]`. */
const LOOSE_ARRAY = /^(?:[\w :[\]]{1,40}= ?)?\[(?=\s*["'“‘]|[^\][]*,[^\][]*\];?$)(.*)\];?$/s;

export function withoutArrayBrackets(text: string): string {
  return LOOSE_ARRAY.exec(text.trim())?.[1] ?? text;
}

/** An object's words are in its word fields or, with none, in the lists that it holds. */
function wordFields(object: object): unknown[] {
  const fields = Object.entries(object).map(([key, value]) => ({ label: labelOf(key), value }));
  const choices = [
    fields.filter(({ label }) => label === "words"),
    fields.filter(({ label, value }) => Array.isArray(value) && label !== "notes"),
    fields.filter(({ label }) => label === "other"),
  ];
  return (choices.find((choice) => choice.length > 0) ?? fields).map(({ value }) => value);
}

/** The entries of a JSON list, or nothing if the text is not JSON. */
export function jsonEntries(text: string): string[] | undefined {
  if (!/^\s*[[{]/.test(text)) return undefined;
  const pending: unknown[] = [];
  try {
    pending.push(JSON.parse(text));
  } catch {
    return undefined;
  }
  // A stack, not recursion: JSON can nest deeper than calls can.
  const entries: string[] = [];
  while (pending.length > 0) {
    const value = pending.pop();
    if (typeof value === "string" || typeof value === "number") entries.push(String(value));
    else if (typeof value === "object" && value !== null) {
      for (const item of Array.isArray(value) ? value : wordFields(value)) pending.push(item);
    }
  }
  return entries.reverse();
}
