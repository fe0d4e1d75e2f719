/** The word lists that this browser keeps. Each is stored as it was typed, and read when shown. */
import type { Language } from "../../worker/game/types.ts";
import { LIMITS } from "../../worker/protocol/limits.ts";
import { checksumOf, type OwnList } from "../../worker/protocol/own-list.ts";
import { type ListChoice, readList } from "../../worker/words/parse-list.ts";
import { recall, remember } from "../device/storage.ts";

export interface SavedList {
  id: number;
  /** Blank until its owner names it. */
  name: string;
  /** Null where it is none that the site knows, or was never said. */
  language: Language | null;
  text: string;
  choice: ListChoice;
  /** When it was last changed or played. */
  at: number;
}

/** A list as it is played or sent. */
export interface ReadyList extends OwnList {
  name: string;
  language: Language | null;
}

export const isTooLarge = (text: string): boolean => new Blob([text]).size > LIMITS.wordFileBytes;

export function blankList(language: Language | null): SavedList {
  return { id: Date.now(), name: "", language, text: "", choice: {}, at: 0 };
}

/** Oldest first. The one list that the first release kept opens as the first of them. */
export function savedLists(): SavedList[] {
  const text = recall("words");
  return recall("lists") ?? (text ? [{ ...blankList(null), id: 0, text }] : []);
}

/** Gives false if the browser has no room for it. Other tabs' lists are left as they are. */
export function saveList(list: SavedList): boolean {
  const others = savedLists().filter(({ id }) => id !== list.id);
  const lists = list.text || list.name ? [...others, { ...list, at: Date.now() }] : others;
  return remember(
    "lists",
    lists.sort((one, other) => one.id - other.id),
  );
}

export function deleteList(list: SavedList): void {
  saveList({ ...list, name: "", text: "" });
}

/** A word a line, with its translation after a tab, in the plainest form that reads back the same. */
export function listAsText(list: OwnList): string {
  const { words, translations } = list;
  const sheet = (write: (cell: string) => string): string =>
    translations.length
      ? [
          "Word\tTranslation",
          ...words.map((word, at) => `${write(word)}\t${write(translations[at] ?? "")}`),
        ].join("\n")
      : words.map(write).join("\n");
  const quoted = sheet((cell) => `"${cell.replaceAll('"', '""')}"`);
  const forms = [sheet(String), quoted, JSON.stringify(words, null, 1)];
  return `${forms.find((text) => checksumOf(readList(text)) === checksumOf(list)) ?? quoted}\n`;
}

/** Keeps a list that came in a link, unless it is here already. */
export function adoptList(list: ReadyList): void {
  const text = listAsText(list);
  const known = savedLists().find((each) => each.text === text && each.name === list.name);
  saveList(known ?? { ...blankList(list.language), name: list.name, text });
}
