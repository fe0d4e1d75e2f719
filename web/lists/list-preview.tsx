import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";
import type { Reading, SkipReason } from "../../worker/words/parse-list.ts";
import type { Texts } from "../locales/en/words.ts";
import { textsOf } from "../locales/index.ts";
import { Button } from "../ui/button.tsx";
import type { ReadyList } from "./saved-lists.ts";
import "../styles/lists.css";

const wordsTexts = textsOf<Texts>("words");

/** A file can hold far more entries than a page can draw at once. */
const BATCH = 500;
/** A longer group starts folded, so that it does not push the buttons away. */
const UNFOLDED = 6;

interface EntriesProps<T> {
  label: string;
  entries: T[];
  language?: string | null;
  children(entry: T, at: number): ComponentChildren;
}

function Entries<T>({ label, entries, language, children }: EntriesProps<T>): JSX.Element {
  const [shown, setShown] = useState(BATCH);
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, which a keyboard must reach.
    <ul class="entries" aria-label={label} tabIndex={0}>
      {entries.slice(0, shown).map((entry, at) => (
        <li key={at} lang={language ?? undefined} translate={false}>
          {children(entry, at)}
        </li>
      ))}
      {entries.length > shown && (
        <li class="more">
          <Button onPress={() => setShown(shown * 4)}>
            {wordsTexts().more(entries.length - shown)}
          </Button>
        </li>
      )}
    </ul>
  );
}

function Group<T>(props: EntriesProps<T>): JSX.Element | null {
  const { label, entries } = props;
  if (!entries.length) return null;
  return (
    <details class="aside" open={entries.length <= UNFOLDED}>
      <summary>{`${label} (${entries.length})`}</summary>
      <Entries {...props} />
    </details>
  );
}

export function WordChips({ list }: { list: ReadyList }): JSX.Element {
  return (
    <div class="chips">
      <Entries label={wordsTexts().inList} entries={list.words} language={list.language}>
        {(word, at) => (
          <>
            <bdi>{word}</bdi>{" "}
            {list.translations[at] && <small dir="auto">{list.translations[at]}</small>}
          </>
        )}
      </Entries>
    </div>
  );
}

/** Every entry that is not played just as it was typed. */
export function SetAside({ reading }: { reading: Reading }): JSX.Element {
  const say = wordsTexts();
  return (
    <div>
      <Group label={say.changed} entries={reading.changed}>
        {({ from, to }) => (
          <>
            <bdi>{from}</bdi> → <b dir="auto">{to}</b>
          </>
        )}
      </Group>
      {(Object.entries(say.skipped) as [SkipReason, string][]).map(([why, label]) => (
        <Group
          key={why}
          label={label}
          entries={reading.skipped.filter(({ reason }) => reason === why)}
        >
          {({ entry }) => <bdi>{entry}</bdi>}
        </Group>
      ))}
    </div>
  );
}
