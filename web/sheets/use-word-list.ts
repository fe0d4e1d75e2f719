import { useEffect, useMemo, useState } from "preact/hooks";
import { LIMITS } from "../../worker/protocol/limits.ts";
import { parseWordList, type WordList } from "../../worker/words/parse-list.ts";

/** A longer text can take too long to read between two keys, so it waits for a pause. */
const SHORT = 10_000;
const PAUSE_MS = 700;

/** The words in a text that is being typed. `list` is null if the text is over the limit. */
export function useWordList(typed: string): { list: WordList | null; reading: boolean } {
  const [settled, settle] = useState("");
  const short = typed.length <= SHORT;
  useEffect(() => {
    const timer = setTimeout(() => settle(typed), short ? 0 : PAUSE_MS);
    return () => clearTimeout(timer);
  }, [typed, short]);
  const text = short ? typed : settled;
  const list = useMemo(
    () => (new Blob([text]).size > LIMITS.wordFileBytes ? null : parseWordList(text)),
    [text],
  );
  return { list, reading: text !== typed };
}
