import { tidy } from "../protocol/text.ts";
import type { Cell, Row, SkipReason } from "./cell.ts";
import { isGarbled } from "./garbled.ts";
import { isTitle } from "./labels.ts";
import { separateInlineItems } from "./markers.ts";
import { withoutPasteMarks } from "./paste-marks.ts";
import { cellSplitter } from "./split-cells.ts";

const LINE_END = /\r\n?|[\v\f\u0085\u2028\u2029]/g;
const DECLARED_SEPARATOR = /^"?sep=([^\n])"?[,;\t ]*(?:\n|$)/i;
/** A short cell with a line break in it. A closing quote after a digit is an inch mark. */
const WRAPPED_CELL = /(?<=^|[,;\t])"([^"\n,;\t]{1,30})\n([^"\n,;\t]{0,30})(?<!\d)"(?=$|[,;\t])/gm;

const HEADING = /^(?:#{2,6} |={2,} ?\p{L}|-{2,} ?\p{L}.*--$|\[\p{L}[^\][]+\]$)/u;
/** "#MeToo" is a word, "#1 araña" a numbered one, and "#;Palabra" a header. */
const COMMENT = /^(?:# (?![,;|])|#\p{L}[^\s,;#]* [^#]*$|\/\/|\/\*|<!--)/u;
const TRAILING_COMMENT = / (?:#|\/\/) \p{L}[^"|]{0,200}$/u;
const LEADING_LABEL = /^([^,;\t|:"“«]{0,40}[\p{L}\p{So}\p{M}]\**:\**)(?: |(?=\p{L}+,))(?=[^:]+$)/u;

/** Far past any word's length. Composing accents takes quadratic time, so it gets no more. */
const LONGEST_ENTRY = 200;

function shortAndTidy(raw: string): string {
  return tidy(raw.replace(/[ \t\u00a0]{2,}/g, " ").slice(0, LONGEST_ENTRY));
}

export function toCell(raw: string): Cell {
  if (raw === "") return { text: "" };
  return isGarbled(raw)
    ? { text: shortAndTidy(raw), skip: "garbled" }
    : { text: shortAndTidy(raw) };
}

function wholeLineSkip(line: string): SkipReason | undefined {
  if (/^#[ ]*\t/.test(line)) return undefined;
  const text = shortAndTidy(line);
  if (HEADING.test(text)) return "heading";
  if (COMMENT.test(text)) return "comment";
  // A title may hold a comma, but several of them make a list whose last cell is a label.
  if (/^[^,;\t|]*(?:, [^,;\t|]*)?[\p{L}\p{So}\p{M})!?] ?:$/u.test(text)) return "heading";
  return undefined;
}

/** "a, b, and c." ends as a sentence does. The dots of "Jr." and "D.C." stay. */
function trimSentenceEnd(cells: Row): void {
  const last = cells.at(-1);
  if (!last || cells.length < 3) return;
  last.text = last.text.replace(/^(?:and|y) /, "").replace(/(?<=\p{L}{3})(?:\.|\.{3}|…)$/u, "");
}

function readLine(line: string, split: (line: string) => string[]): Row[] {
  if (line === "") return [[]];
  const comment = TRAILING_COMMENT.exec(line);
  let rest = comment ? line.slice(0, comment.index) : line;
  const rows: Row[] = [];
  // "Animales: gato, perro" starts with a label, but "Misión: Imposible" is one entry.
  const label = LEADING_LABEL.exec(rest)?.[1];
  if (label && (/, |; |,\p{L}[^,]*,/u.test(rest) || isTitle(label))) {
    rows.push([{ text: shortAndTidy(label), skip: "heading" }]);
    rest = rest.slice(label.length);
  }
  const cells = split(rest).flatMap(separateInlineItems).map(toCell);
  if (rest.includes(", ")) trimSentenceEnd(cells);
  rows.push(cells);
  if (comment) rows.push([{ text: shortAndTidy(comment[0]), skip: "comment" }]);
  return rows;
}

/** Cuts text into rows of tidy cells, with comments and marked titles already set aside. */
export function readRows(text: string): Row[] {
  const unix = text.replace(LINE_END, "\n");
  const declared = DECLARED_SEPARATOR.exec(unix);
  const lines = withoutPasteMarks(unix.slice(declared?.[0].length ?? 0))
    .replace(WRAPPED_CELL, '"$1 $2"')
    .split("\n");
  const skips = lines.map((line) => (/[#=/<[:-]/.test(line) ? wholeLineSkip(line) : undefined));
  const listed = lines.filter((_, at) => !skips[at]);
  const split = cellSplitter(listed, declared?.[1]);
  return lines.flatMap((line, at) => {
    const skip = skips[at];
    return skip ? [[{ text: shortAndTidy(line), skip }]] : readLine(line, split);
  });
}
