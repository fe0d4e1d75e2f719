/** How Windows-1252 and Latin-1 show the bytes that continue a UTF-8 character. */
const TAIL = "[\\u0080-\\u00bf€‚ƒ„…†‡ˆ‰Š‹ŒŽ‘’“”•–—˜™š›œžŸ]";

const GARBLED = new RegExp(
  [
    "[\\ufffd\\p{Surrogate}]",
    // Portuguese words end in Ã, so a closing quote after a capital and Ã is no sign of damage.
    `(?!(?<=\\p{Lu})Ã[”»’](?!\\p{L}))[ÂÃÅ]${TAIL}`,
    `(?:[ÎÏÐÑØÙ]${TAIL}){2}`,
    `(?:â|ï|ð|(?<!\\p{L})[ã-é])${TAIL}{2}`,
    // Spanish letters and curly quotes as Mac Roman shows them.
    "√[±°©≠≥∫ºëÅâçìöú]|‚Ä",
    // Saving as ASCII leaves a question mark for each accented letter.
    "\\p{L}\\?{1,2}\\p{L}",
  ].join("|"),
  "u",
);

/** Takes untidied text: half of a damaged "í" or "Á" is an invisible character. */
export function isGarbled(raw: string): boolean {
  return GARBLED.test(raw);
}
