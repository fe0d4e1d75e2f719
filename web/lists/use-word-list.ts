import { useEffect, useMemo, useState } from "preact/hooks";
import type { Language } from "../../worker/game/types.ts";
import { type Reading, readList } from "../../worker/words/parse-list.ts";
import { isTooLarge, type SavedList } from "./saved-lists.ts";

/** A longer text can take too long to read between two keys, so it waits for a pause. */
const SHORT = 10_000;
const PAUSE_MS = 700;

/** What a list that is being typed holds. It is null until read, and for a text over the limit. */
export function useWordList({ text, choice }: SavedList, language: Language): Reading | null {
  const [settled, settle] = useState("");
  const short = text.length <= SHORT;
  useEffect(() => {
    const timer = setTimeout(() => settle(text), short ? 0 : PAUSE_MS);
    return () => clearTimeout(timer);
  }, [text, short]);
  const ready = short || settled === text;
  return useMemo(
    () => (ready && !isTooLarge(text) ? readList(text, choice, language) : null),
    [ready, text, choice, language],
  );
}
