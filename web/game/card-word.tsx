import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { keepSharpS } from "../../worker/words/capitals.ts";
import { tooLong } from "./fit-word.ts";

/** A card's word. One too long for a phone gets its hyphens when they come, and wraps until then. */
export function CardWord({ word, language }: { word: string; language?: string }): JSX.Element {
  const [hyphenated, setHyphenated] = useState(word);
  useEffect(() => {
    if (!language || !tooLong(word)) return;
    import("./hyphenate.ts")
      .then(({ hyphenate }) => hyphenate(word, language))
      .then(setHyphenated, () => {});
  }, [word, language]);
  return (
    <bdi class="word" dir="auto">
      {keepSharpS(hyphenated)}
    </bdi>
  );
}
