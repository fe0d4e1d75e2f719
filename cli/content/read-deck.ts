import { isUtf8 } from "node:buffer";
import { BOARD_SIZE } from "../../worker/game/types.ts";
import { LIMITS } from "../../worker/protocol/limits.ts";
import { lengthOf, tidy } from "../../worker/protocol/text.ts";
import { capitals } from "../../worker/words/capitals.ts";

type Complain = (line: number, problem: string) => void;

/** A deck file is `# Its name`, then a word a line. Any later line with a # is a comment. */
export function readDeck(
  bytes: Buffer,
  language: string,
  complain: Complain,
): { name: string; words: string[] } {
  const text = bytes.toString();
  const lines = text.split(/\r\n?|\n/);
  // UTF-16 without its mark is valid UTF-8, but full of zeros.
  if (!isUtf8(bytes) || text.includes("\0")) {
    const first = lines.findIndex((line) => line.includes("\uFFFD") || line.includes("\0"));
    complain(first + 1, "this is not UTF-8 text. Save the file as UTF-8");
    return { name: "", words: [] };
  }

  const entries = lines
    .map((line, index) => ({ word: tidy(line), line: index + 1 }))
    .filter(({ word }) => word);
  const name = /^#+ ?([^#].*)/.exec(entries[0]?.word ?? "")?.[1] ?? "";
  if (!name) complain(entries[0]?.line ?? 1, 'a deck starts with its title, as in "# Animals"');

  const firstLines = new Map<string, number>();
  const words: string[] = [];
  for (const { word, line } of entries.filter(({ word }) => !word.startsWith("#"))) {
    const printed = capitals(word, language);
    const first = firstLines.get(printed);
    if (first) complain(line, `"${word}" repeats line ${first}`);
    else if (lengthOf(word) > LIMITS.wordLength) {
      complain(line, `"${word}" is longer than ${LIMITS.wordLength} characters`);
    } else words.push(word);
    firstLines.set(printed, first ?? line);
  }
  if (words.length < BOARD_SIZE) {
    const problem = `a deck needs ${BOARD_SIZE} words, one a line, and this has ${words.length}`;
    complain(entries.at(-1)?.line ?? 1, problem);
  }
  return { name, words };
}
