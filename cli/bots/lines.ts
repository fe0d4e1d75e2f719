import { createInterface } from "node:readline";
import * as v from "valibot";

/** Reads a line of JSON, or says what is wrong with it. */
export function readLine<T extends object>(
  schema: v.GenericSchema<unknown, T>,
  line: string,
): T | string {
  let json: unknown;
  try {
    json = JSON.parse(line);
  } catch {
    return "it is not JSON. Write one whole object on each line";
  }
  const result = v.safeParse(schema, json);
  if (result.success) return result.output;
  const [issue] = result.issues;
  const field = v.getDotPath(issue);
  if (!field) return issue.kind === "schema" ? "it is not a JSON object" : issue.message;
  return issue.input === undefined ? `"${field}" is missing` : `"${field}" ${issue.message}`;
}

/** The lines of standard input that are not blank, each with its number. */
export async function* inputLines(): AsyncGenerator<[number, string]> {
  let number = 0;
  for await (const line of createInterface({ input: process.stdin, crlfDelay: Infinity })) {
    number++;
    if (line.trim()) yield [number, line.trim()];
  }
}

export function complain(number: number, problem: string): void {
  console.error(`Line ${number}: ${problem}.`);
  process.exitCode = 1;
}

/** Prints a line for each line read, even a bad one, so that the two stay in step. */
export async function answerLines<T extends object>(
  schema: v.GenericSchema<unknown, T>,
  answer: (question: T) => object | string,
): Promise<void> {
  for await (const [number, line] of inputLines()) {
    const question = readLine(schema, line);
    const result = typeof question === "string" ? question : answer(question);
    if (typeof result === "string") complain(number, result);
    console.log(JSON.stringify(typeof result === "string" ? { error: result } : result));
  }
}
