import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { LANGUAGES } from "../../worker/content/catalog.ts";
import { LIMITS } from "../../worker/protocol/limits.ts";
import { readWordFile } from "../../worker/words/read-file.ts";
import type { Texts } from "../locales/en/words.ts";
import { textsOf } from "../locales/index.ts";
import { Ask } from "../ui/ask.tsx";
import { isTooLarge, type SavedList } from "./saved-lists.ts";

const wordsTexts = textsOf<Texts>("words");

interface Props {
  list: SavedList;
  onChange(change: Partial<SavedList>): void;
}

type TextProps = Props & { onFile(name: string, text: string): void };

export function ListText({ list, onChange, onFile }: TextProps): JSX.Element {
  const say = wordsTexts();
  const [fileProblem, setFileProblem] = useState<keyof Texts["problems"] | null>(null);
  const problem = isTooLarge(list.text) ? "too-large" : fileProblem;
  // A whole list has come at once: its preview goes into sight, above the buttons that play it.
  const field = useRef<HTMLTextAreaElement>(null);
  const [arrivals, setArrivals] = useState(0);
  useLayoutEffect(() => {
    if (arrivals) field.current?.scrollIntoView();
  }, [arrivals]);
  const type = (text: string): void => {
    setFileProblem(null);
    // What was said of one list's columns must not be applied to another, pasted over it.
    const same =
      text.slice(0, 20) === list.text.slice(0, 20) || text.slice(-20) === list.text.slice(-20);
    onChange(same ? { text } : { text, choice: {} });
    if (!same && text.length > 20) setArrivals(arrivals + 1);
  };
  const pick = async (input: HTMLInputElement): Promise<void> => {
    const picked = input.files?.[0];
    if (!picked) return;
    // One byte past the limit is enough to refuse a file of any size.
    const bytes = await picked.slice(0, LIMITS.wordFileBytes + 1).arrayBuffer();
    input.value = "";
    const file = readWordFile(new Uint8Array(bytes));
    setFileProblem("problem" in file ? file.problem : null);
    if (!("text" in file)) return;
    onFile(picked.name.replace(/\.\w+$/, "").slice(0, LIMITS.listName), file.text);
    setArrivals(arrivals + 1);
  };
  return (
    <>
      <textarea
        ref={field}
        rows={5}
        dir="auto"
        aria-label={say.own}
        placeholder={say.hint}
        spellcheck={false}
        value={list.text}
        onInput={(event) => type(event.currentTarget.value)}
      />
      <label class="button file">
        {say.file}
        <input
          class="unseen"
          type="file"
          accept=".txt,.csv,.tsv,text/plain,text/csv"
          onChange={(event) => pick(event.currentTarget)}
        />
      </label>
      {problem && <Ask text={say.problems[problem]} />}
    </>
  );
}

export function ListDetails({ list, title, onChange }: Props & { title: string }): JSX.Element {
  const say = wordsTexts();
  return (
    <div class="list-details">
      <label class="field">
        {say.name}
        <input
          maxLength={LIMITS.listName}
          placeholder={title}
          autocomplete="off"
          value={list.name}
          onInput={(event) => onChange({ name: event.currentTarget.value })}
        />
      </label>
      <label class="field">
        {say.language}
        <select
          value={list.language ?? ""}
          onChange={(event) => onChange({ language: event.currentTarget.value || null })}
        >
          {LANGUAGES.map(({ id, name }) => (
            <option key={id} value={id} lang={id}>
              {name}
            </option>
          ))}
          <option value="">{say.anyLanguage}</option>
        </select>
      </label>
    </div>
  );
}
