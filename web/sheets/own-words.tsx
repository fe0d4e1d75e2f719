import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { BOARD_SIZE } from "../../worker/game/types.ts";
import { LIMITS } from "../../worker/protocol/limits.ts";
import type { SkipReason } from "../../worker/words/parse-list.ts";
import { readWordFile } from "../../worker/words/read-file.ts";
import { recall, remember } from "../device/storage.ts";
import { wordsTexts } from "../i18n/words.ts";
import { useRoom } from "../net/room-context.ts";
import { Button } from "../parts/button.tsx";
import { closeSheet } from "./open.ts";
import { useWordList } from "./use-word-list.ts";

const SHOWN = 12;

function sample(entries: string[]): string {
  const rest = entries.length - SHOWN;
  // A skipped entry can be as long as the whole file.
  const shown = entries.slice(0, SHOWN).map((entry) => entry.replace(/^(.{40}).+/su, "$1…"));
  return shown.join(", ") + (rest > 0 ? ` ${wordsTexts().more(rest)}` : "");
}

export function OwnWords(): JSX.Element {
  const say = wordsTexts();
  const { act } = useRoom();
  const [text, setText] = useState(() => recall("words") ?? "");
  const [fileProblem, setFileProblem] = useState<keyof typeof say.problems | null>(null);
  const { list, reading } = useWordList(text);
  const { words = [], skipped = [] } = list ?? {};
  const problem = list ? fileProblem : "too-large";

  const change = (next: string): void => {
    setText(next);
    setFileProblem(null);
    if (next.length <= LIMITS.wordFileBytes) remember("words", next);
  };
  const pick = async (input: HTMLInputElement): Promise<void> => {
    // One byte past the limit is enough to refuse a file of any size.
    const bytes = await input.files?.[0]?.slice(0, LIMITS.wordFileBytes + 1).arrayBuffer();
    input.value = "";
    const file = bytes && readWordFile(new Uint8Array(bytes));
    if (file && "text" in file) change(file.text);
    else if (file) setFileProblem(file.problem);
  };
  const play = (use: "mixed" | "custom") => async (): Promise<void> => {
    if (await act({ type: "words", words, use })) closeSheet();
  };
  const missing = BOARD_SIZE - words.length;
  return (
    <>
      <label class="stack">
        <h3>{say.own}</h3>
        <small>{say.hint}</small>
        <textarea
          rows={5}
          spellcheck={false}
          value={text}
          onInput={(event) => change(event.currentTarget.value)}
        />
      </label>
      <label class="button file">
        {say.file}
        <input
          class="unseen"
          type="file"
          accept=".txt,.csv,text/plain,text/csv"
          onChange={(event) => pick(event.currentTarget)}
        />
      </label>
      {problem && (
        <p class="ask" role="alert">
          {say.problems[problem]}
        </p>
      )}
      <div class="preview">
        <p role="status">
          <b>{reading ? say.reading : say.read(words.length)}</b>
          {!reading && missing > 0 && ` · ${say.missing(missing)}`}
        </p>
        <small>{sample(words)}</small>
        {(Object.entries(say.skipped) as [SkipReason, string][]).map(([why, heading]) => {
          const entries = skipped.filter(({ reason }) => reason === why).map(({ entry }) => entry);
          return (
            entries.length > 0 && (
              <p key={why}>
                {`${heading} (${entries.length})`} <small>{sample(entries)}</small>
              </p>
            )
          );
        })}
      </div>
      <div class="choices">
        <Button kind="main" off={reading || !words.length} onPress={play("mixed")}>
          {say.mix}
        </Button>
        <Button kind="main" off={reading || missing > 0} onPress={play("custom")}>
          {say.alone}
        </Button>
      </div>
    </>
  );
}
