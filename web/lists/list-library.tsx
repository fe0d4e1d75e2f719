import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";
import type { Language } from "../../worker/game/types.ts";
import { tidy } from "../../worker/protocol/text.ts";
import type { Texts } from "../locales/en/words.ts";
import { textsOf } from "../locales/index.ts";
import { Ask } from "../ui/ask.tsx";
import { Button } from "../ui/button.tsx";
import { ColumnPicker, FormPicker } from "./column-picker.tsx";
import { ListDetails, ListText } from "./list-fields.tsx";
import { SetAside, WordChips } from "./list-preview.tsx";
import { ListTools } from "./list-tools.tsx";
import {
  blankList,
  deleteList,
  isTooLarge,
  type ReadyList,
  type SavedList,
  savedLists,
  saveList,
} from "./saved-lists.ts";
import { useWordList } from "./use-word-list.ts";

const wordsTexts = textsOf<Texts>("words");

interface Props {
  /** The language that a new list starts with. */
  language: Language;
  /** The cards of a board, which a list must fill to be played alone. */
  cards: number;
  onPlay(list: ReadyList, use: "mixed" | "custom"): unknown;
  /** Whatever the caller has to say of the list on show. It stands just above the buttons. */
  remarks?(list: ReadyList): ComponentChildren;
}

/** This browser's lists, to write, check, send and pick from. It needs no room. */
export function ListLibrary({ language, cards, onPlay, remarks }: Props): JSX.Element {
  const say = wordsTexts();
  const latest = (): SavedList =>
    savedLists().toSorted((a, b) => b.at - a.at)[0] ?? blankList(language);
  const [list, setList] = useState(latest);
  const [unsaved, setUnsaved] = useState(false);
  const reading = useWordList(list, list.language ?? language);
  const saved = savedLists();
  const lists = saved.some(({ id }) => id === list.id) ? saved : [...saved, list];
  const titleOf = ({ id, name }: SavedList): string =>
    tidy(name) || say.unnamed(lists.findIndex((each) => each.id === id) + 1);
  const { words = [], translations = [], table } = reading ?? {};
  const ready = words.length
    ? { name: titleOf(list), language: list.language, words, translations }
    : null;
  const missing = cards - words.length;

  const keep = (next: SavedList): void => {
    setList(next);
    if (!isTooLarge(next.text)) setUnsaved(!saveList(next));
  };
  const change = (part: Partial<SavedList>): void => keep({ ...list, ...part });
  const choosing = {
    choice: list.choice,
    onChange: (choice: SavedList["choice"]) => change({ choice }),
  };
  const play = (use: "mixed" | "custom") => (): unknown => {
    keep(list);
    return ready && onPlay(ready, use);
  };
  const remove = (): void => {
    deleteList(list);
    setList(latest());
  };
  return (
    <section class="library">
      <h3>{say.own}</h3>
      {saved.length > 0 && (
        <div class="row">
          <select
            aria-label={say.saved}
            value={list.id}
            onChange={({ currentTarget: { value } }) =>
              setList(lists.find(({ id }) => `${id}` === value) ?? list)
            }
          >
            {lists.map((each) => (
              <option key={each.id} value={each.id}>
                {titleOf(each)}
              </option>
            ))}
          </select>
          <Button icon="plus" onPress={() => setList(blankList(language))}>
            {say.add}
          </Button>
        </div>
      )}
      <ListText
        list={list}
        onChange={change}
        // A file never replaces a list that has words.
        onFile={(name, text) => keep({ ...(list.text ? blankList(language) : list), name, text })}
      />
      {unsaved && <Ask text={say.unsaved} />}
      {table && table.columns.length > 1 && <ColumnPicker table={table} {...choosing} />}
      <p role="status" class={list.text && !isTooLarge(list.text) ? "" : "unseen"}>
        {!isTooLarge(list.text) && <b>{reading ? say.read(words.length) : say.reading}</b>}
        {reading && missing > 0 && ` · ${say.missing(missing)}`}
      </p>
      {ready && <WordChips list={ready} />}
      {reading && <SetAside reading={reading} />}
      {(list.text || list.name) && (
        <>
          {reading && <FormPicker reading={reading} {...choosing} />}
          <ListDetails list={list} title={titleOf(list)} onChange={change} />
          {ready && remarks?.(ready)}
          <div class="choices list-play">
            <Button kind="main" off={!ready} onPress={play("mixed")}>
              {say.mix}
            </Button>
            <Button kind="main" off={missing > 0} onPress={play("custom")}>
              {say.alone}
            </Button>
          </div>
          <ListTools key={list.id} list={ready} onDelete={remove} />
        </>
      )}
    </section>
  );
}
