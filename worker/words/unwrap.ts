const LINK = /^\[([^\][]+)\]\([^ ]*\)$/;
const EMPHASIS = /^(\*{1,3}|_{1,3}|`|~~)([^*_`~].*?)\1$/;
/** "**Apple** - a fruit": the bold part is the word. */
const GLOSSED = /^\*\*([^*]+)\*\* ?[-–—:] .*$/;
const QUOTES = /^(?:["“„]([^"“”„]*)["”“]|«([^«»]*)»|‘([^‘’]*)’|'([^']*)')$/;
/** Excel's way of keeping the zeros of 007. */
const TEXT_FORMULA = /^="([^"]*)"$/;
/** A quote with no partner. After a digit it is an inch mark. */
const STRAY_QUOTE = /^["“«]([^"“”«»]*)$|^([^"“”«»]*[^"“”«»\d])["”»]$/;

/** Takes Markdown and quotation marks off an entry. */
export function unwrap(text: string): string {
  return text
    .replace(LINK, "$1")
    .replace(GLOSSED, "$1")
    .replace(EMPHASIS, "$2")
    .replace(TEXT_FORMULA, "$1")
    .replace(QUOTES, "$1$2$3$4")
    .replace(STRAY_QUOTE, "$1$2")
    .trim();
}
