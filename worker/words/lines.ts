/** Cuts text into lines, and sets aside those that are titles or comments in any form of list. */
import { type Cell, type SkipReason, share, toCell } from "./cell.ts";
import { isSection, isTitle } from "./labels.ts";
import { BULLET } from "./markers.ts";

export interface Line {
  text: string;
  /** The same with quoted and bracketed text blanked out, so that only true separators show. */
  mask: string;
  /** What was taken off it, or the whole of it. */
  asides: Cell[];
  /** A Markdown rule stands below it. */
  underlined?: boolean;
}

const DATE = "\\d{1,4}[/.-]\\d{1,2}(?:[/.-]\\d{1,4})?";
const TIME = "\\d{1,2}:\\d\\d(?::\\d\\d)?(?:\\s?[ap]\\.?\\s?m\\.?)?";
const WHEN = `(?:${DATE},? ${TIME}|${TIME}(?:, ${DATE})?)`;
const CHAT_STAMP = new RegExp(`^\\u200e?(?:\\[${WHEN}\\]|${WHEN} -) [^:]{1,40}: `, "i");
/** Who wrote the messages below, and when. One space before a bare time is not enough: "John 3:16". */
const CHAT_AUTHOR = new RegExp(
  `^[^,;\\t|]{1,40}?(?:,? \\[${WHEN}\\]|(?: — (?:\\p{L}+ ){0,3}|  +| (?=.*m\\.?$))${WHEN})$`,
  "iu",
);
/** What a worksheet, a chat or a mail has around its words. */
const FURNITURE =
  /^(?:(?:page|p[aá]g(?:ina|\.)|seite) \d+ ?(?:of|de|di|sur|von|\/) ?\d+|<[^<>]*omit[^<>]*>|(?:(?:name|nombre|nom|date|fecha|class|curso) ?: ?_{3,99} *){1,4}|(?:sent from my|enviado desde mi) .{1,20})$/i;
const HEADING =
  /^(?:#{2,6} |={2,} ?\p{L}|-{2,} ?\p{L}.*--$|\[\p{L}[^\][]+\]$|[^,;\t|]*(?:, [^,;\t|]*)?[\p{L}\p{N}\p{So}\p{M})!?*] ?[:：]\**$)/u;
/** "#MeToo" is a word, "#1 araña" a numbered one, and "#;Palabra" a header. */
const COMMENT = /^(?:# (?![,;|\t])|#\p{L}[^\s,;#]* [^#]*$|#[a-z]+:|\/\/|\/\*|<!--)/u;
const TRAILING_COMMENT = / (?:#|\/\/) \p{L}[^"|]{0,200}$/u;
const RULE = /^(?=.*(?:--|==|:-))[-=:|+ ]+$/;

/** Word processors put a tab after an item's number, letter or bullet, and it parts no cells. */
const TABBED_MARK =
  /^[ \t]{0,9}(?:(\(?(?:\d{1,4}|[a-z]|[ivx]{2,6})[.)]|[-*•·◦▪\uf0a7-\uf0fc])|[oØ§])\t(?=[^\t\n]+$)/gim;
const QUOTED_CELL = /(?<=^|([,;\t]))"(?:[^"]|""){0,2000}"(?=$|([,;\t]))/gm;
/** The brackets of an array that is not quite JSON: `words = ['a', 'b',];` or `[a, b]`. */
const ARRAY = /^(?:[\w :[\]]{1,40}= ?)?\[(?=\s*["'“‘]|[^\][,]*,[^\][]*\];?$)(.*)\];?$/s;

const PAD = "[\\p{Zs}\\p{Cf}]*";
const EDGE = "[,;\\t|，；、،؛]";
const QUOTED = `"[^"]*(?:""[^"]*){0,99}"|[“„”][^“„”"]*[”“"]|«[^«»]*»|‘[^‘]{0,60}?’|'(?:[^']|(?<=\\p{L})'(?=\\p{L})){0,60}'`;
const WHOLE = `(?<=^|${EDGE})${PAD}(?:(?:[-*•]|\\d{1,4}[.)]) )?(?:${QUOTED})${PAD}(?=\\.?$|${EDGE})|(?<=\\()\\p{L}[^()\\t]{0,40}(?=\\))|&#?\\w{2,6};`;
const NUMBER = "(?<![\\d,])\\d{1,3}(?:(?:,\\d{3}){1,5}|,\\d+)(?!,?\\d)";

/** A sheet's cell may hold line breaks. Alone on its lines, it is likelier a list in quotes. */
function unbroken(cell: string, before?: string, after?: string): string {
  const wrapped = /^[^\n]{1,30}\n[^\n]{0,30}(?<!\d)"$/.test(cell);
  return before || after || wrapped ? cell.replaceAll("\n", " ") : cell;
}

const loneCell = (text: string): string =>
  /^[^,;\t|]{1,100}(?=[,;\t ]*$)/.exec(text.slice(0, 200))?.[0] ?? "";

function wholeSkip(text: string): SkipReason | undefined {
  if (FURNITURE.test(text)) return "comment";
  if (!/[#=/<[:：-]/.test(text)) return undefined;
  const short = text.slice(0, 200).trim();
  if (COMMENT.test(short)) return "comment";
  return text.length <= 200 && HEADING.test(short.replace(/[,;]+$/, "")) ? "heading" : undefined;
}

/** Whether the lines around one show it to be a title: underlined, set apart, or leading items. */
function standsAsTitle(texts: string[], at: number, sectioned: boolean): boolean {
  const title = texts[at] ?? "";
  if (!/^(?:\*\*|__)?[\p{L}¡¿](?!\w{0,3}[.)] )[^,;\t|]{0,99}$/u.test(title)) return false;
  const opens = !texts[at - 1];
  const next = texts[at + 1] ?? "";
  if (RULE.test(next)) return opens && !RULE.test(texts[at + 3] ?? "");
  const below = texts.slice(at + (next ? 1 : 2), at + 7);
  if (at === 0 && !next && / /.test(title.trim()) && below.filter(Boolean).length > 4) return true;
  if (!BULLET.test(below[0] ?? "")) return false;
  const items = [...below, ""].findIndex((text) => !BULLET.test(text));
  if (/^[*_]/.test(title) || (sectioned && items > 1)) return true;
  // Over only two bullets, a first line may be an item that lost its own when it was selected.
  return opens && items > (at === 0 && next && !/^1\D/.test(next) ? 2 : 1);
}

/** Makes the reader of what a chat or a mail has put before a line's words, or in their place. */
function stampReader(texts: string[]): (text: string) => string {
  const [first = "", second = ""] = texts;
  const signed = CHAT_AUTHOR.test(first) && !CHAT_AUTHOR.test(second);
  const quoted = share(texts, (text) => /^> .*,/.test(text)) >= 0.5;
  return (text) => {
    if (signed && CHAT_AUTHOR.test(text)) return text;
    return (CHAT_STAMP.exec(text) ?? (quoted ? /^> /.exec(text) : null))?.[0] ?? "";
  };
}

export function readLines(source: string): Line[] {
  const texts = (ARRAY.exec(source.trim())?.[1] ?? source.replace(/^\n+/, ""))
    .replace(/<\/?(?:p|li|[ou]l|div|tr|table|tbody|br)(?: [^<>]{0,200})?\/?>/g, "\n")
    .replace(TABBED_MARK, (_, mark = "•") => `${mark} `)
    .replace(QUOTED_CELL, unbroken)
    .split("\n")
    .map((text) => (text.trim() ? text.replace(/[ \u00a0]{4,}/g, "   ") : ""));
  // "3,14" is one number, unless this list also puts bare commas between its words.
  const bareCommas = /[^\d\n],\S|,[^\s\d]/.test(source);
  const whole = new RegExp(bareCommas ? WHOLE : `${WHOLE}|${NUMBER}`, "gu");
  const sections = texts.map(loneCell).filter(isSection).length;
  const divided = sections > 1 && sections * 2 < texts.filter(Boolean).length;
  const leads = (text: string, at: number): boolean =>
    BULLET.test(texts[at + 1] ?? "") && !!text && !BULLET.test(text);
  const sectioned = leads(texts[0] ?? "", 0) && texts.filter(leads).length > 1;
  const stampOf = stampReader(texts.filter(Boolean));
  const lines: Line[] = [];
  let opening = true;
  for (const [at, typed] of texts.entries()) {
    const above = lines.at(-1);
    if (above && RULE.test(typed)) above.underlined = typed.includes("|");
    if (!typed || RULE.test(typed)) continue;
    const stamp = stampOf(typed);
    const comment = TRAILING_COMMENT.exec(typed)?.[0] ?? "";
    let text = typed.slice(stamp.length, typed.length - comment.length);
    const lone = loneCell(text);
    const titled =
      (opening && isTitle(lone)) || ((divided || (opening && sections < 2)) && isSection(lone));
    const skip =
      wholeSkip(text) ?? (titled || standsAsTitle(texts, at, sectioned) ? "heading" : undefined);
    const asides = [stamp, comment].filter(Boolean).map((aside) => toCell(aside, "comment"));
    if (skip) asides.push(toCell(text, skip));
    if (skip) text = "";
    // Further down, a lone "palabra" is just a word.
    else opening = false;
    lines.push({ text, mask: text.replace(whole, (kept) => "x".repeat(kept.length)), asides });
  }
  return lines;
}
