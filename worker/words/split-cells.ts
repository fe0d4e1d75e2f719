import { dsvFormat } from "d3-dsv";

/** Every separator becomes this control character, so that one CSV dialect is left to read. */
const UNIT = "\u001f";
const csv = dsvFormat(UNIT);

const PAD = "[\\p{Zs}\\p{Cf}]*";
const QUOTED = [
  '"[^"]*(?:""[^"]*)*"',
  '[“„”][^“„”"]*[”“"]',
  "«[^«»]*»",
  "‘[^‘]{0,60}?’",
  "'(?:[^']|(?<=\\p{L})'(?=\\p{L})){0,60}'",
].join("|");
const BULLET = "(?:[-*•]|\\d{1,4}[.)]) ";
const BRACKETED = "\\(\\p{L}[^()\\t]{0,40}\\)";
const NUMBER = "(?<![\\d,])\\d{1,3}(?:(?:,\\d{3})+|,\\d+)(?!,?\\d)";
const ANY_SEPARATOR = "[,;\\t|，；、]|(?<= )[•·](?= )";

/** A sheet's cells are parted by one character, and the odd comma in them is only text. */
function sheetSeparator(lines: string[]): string | undefined {
  const filled = lines.filter((line) => line.trim() !== "");
  if (filled.length < 2) return undefined;
  return ["\t", ";"].find((separator) => {
    if (!filled.every((line) => line.includes(separator))) return false;
    const rows = filled.map((line) => line.split(separator));
    if (rows.some((row) => row.length !== rows[0]?.length)) return false;
    const cells = rows.flat().filter((cell) => cell !== "");
    const typed = cells.filter((cell) => /^ |[,;\t|]/.test(cell));
    return typed.length * 2 < cells.length;
  });
}

/** Makes the function that cuts this list's lines into cells. `declared` is Excel's `sep=`. */
export function cellSplitter(lines: string[], declared?: string): (line: string) => string[] {
  const only = declared ?? sheetSeparator(lines);
  const separator = only ? `\\u{${only.charCodeAt(0).toString(16)}}` : ANY_SEPARATOR;
  // "3,14" is one number, unless this list also puts bare commas between its words.
  const bareCommas = only === "," || lines.some((line) => /\D,\S|,[^\s\d]/.test(line));
  const start = `(?<=^|${separator})${PAD}`;
  const token = new RegExp(
    [
      `${start}(${BULLET})?(${QUOTED})${PAD}(?=\\.?$|${separator})(?:\\.$)?`,
      `(${separator})`,
      `${start}(")`,
      BRACKETED,
      ...(bareCommas ? [] : [NUMBER]),
    ].join("|"),
    "gu",
  );

  function standardise(all: string, bullet = "", quoted = "", cut = "", stray = ""): string {
    if (cut) return UNIT;
    // After a space the CSV reader takes a quote as text, so it cannot swallow the next cells.
    if (stray) return ' "';
    if (!quoted) return all;
    const inner = quoted.slice(1, -1);
    return `"${bullet}${quoted.startsWith('"') ? inner : inner.replaceAll('"', '""')}"`;
  }

  return (line) => csv.parseRows(line.replaceAll(UNIT, "\t").replace(token, standardise))[0] ?? [];
}
