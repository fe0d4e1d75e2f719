/** What chats, word processors and web pages leave in text that is copied from them. */

const DATE = "\\d{1,4}[/.-]\\d{1,2}(?:[/.-]\\d{1,4})?";
const TIME = "\\d{1,2}:\\d\\d(?::\\d\\d)?(?:\\s?[ap]\\.?\\s?m\\.?)?";
const WHEN = `(?:${DATE},? ${TIME}|${TIME}, ${DATE})`;
/** "[21:03, 25/12/2026] Ana: " before each message. */
const CHAT_STAMP = new RegExp(`^\\u200e?(?:\\[${WHEN}\\]|${WHEN} -) [^:\\n]{1,40}: `, "gim");

/** Word processors put a tab after an item's number, letter or bullet, and it parts no cells. */
const TABBED_MARK = /^[ \t]{0,9}(\(?(?:\d{1,4}|[a-z]|[ivx]{2,6})[.)])\t(?=[^\t\n]+$)/gim;
const TABBED_BULLET = /^[ \t]{0,9}[oØ§]\t(?=[^\t\n]+$)/gm;

const BLOCK_TAG = /<\/?(?:p|li|[ou]l|br ?\/?)>/g;
const INLINE_TAG = /<\/?(?:[biu]|em|strong|span)>|&nbsp;/g;
/** An entity's semicolon parts no cells. */
const ENTITY = /&(?:amp|([a-zA-Z])(acute|tilde|uml)|#(\d{2,4}));/g;
const ACCENTS: Record<string, string> = { acute: "\u0301", tilde: "\u0303", uml: "\u0308" };

function character(_entity: string, letter = "", accent = "", code = ""): string {
  if (code) return String.fromCharCode(Number(code));
  return letter ? letter + ACCENTS[accent] : "&";
}

export function withoutPasteMarks(text: string): string {
  return text
    .replace(CHAT_STAMP, "")
    .replace(BLOCK_TAG, "\n")
    .replace(INLINE_TAG, " ")
    .replace(ENTITY, character)
    .replace(TABBED_MARK, "$1 ")
    .replace(TABBED_BULLET, "");
}
