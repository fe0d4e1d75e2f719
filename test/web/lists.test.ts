import { readFileSync } from "node:fs";
import { beforeEach, expect, test, vi } from "vitest";
import { packList, unpackList } from "../../web/lists/list-link.ts";
import { deckWords } from "../../worker/content/decks.ts";
import { readList } from "../../worker/words/parse-list.ts";

let kept = {};
vi.stubGlobal("history", {});
vi.stubGlobal("localStorage", {
  getItem: (key) => kept[key],
  setItem: (key, value) => Object.assign(kept, { [key]: value }),
});
const { adoptList, deleteList, listAsText, savedLists } = await import(
  "../../web/lists/saved-lists.ts"
);
beforeEach(() => {
  kept = JSON.parse(readFileSync("test/fixtures/browser/storage-v1.json", "utf8"));
});

const LIST = {
  name: "Tema 1",
  language: "de",
  words: ["Tür", "کتاب‌خانه"],
  translations: ["door", ""],
};

test("version 1's list is the first, stays so beside others, and can be deleted for good", () => {
  adoptList(LIST);
  adoptList(LIST);
  expect(savedLists()).toMatchObject([
    { text: "ñandú, pingüino\nojo de buey", language: null },
    { name: "Tema 1", language: "de" },
  ]);
  for (const list of savedLists()) deleteList(list);
  expect(savedLists()).toEqual([]);
});

test.each([
  [["sol", "luna"], []],
  [["Hola, mundo", 'El "Che"', "a;b"], []],
  [["Word", "Unit 1", "Note:", "# tag"], []],
  [["-ing", "-ed", "-tion"], []],
  [["oak - roble", "elm - olmo"], []],
  [LIST.words, LIST.translations],
  [
    ["oak", "elm"],
    ["roble, encina", '"olmo" común'],
  ],
])("%j and %j read back from their export", (words, translations) => {
  expect(readList(listAsText({ words, translations }))).toMatchObject({ words, translations });
});

test("a link holds 300 words and their translations, and no more", async () => {
  const listOf = (size) => ({
    ...LIST,
    words: deckWords("ja").slice(0, size),
    translations: deckWords("ru").slice(0, size),
  });
  expect(await unpackList(await packList(listOf(300)))).toEqual(listOf(300));
  expect(await unpackList(await packList(listOf(301)))).toBeNull();
});

test("a link that has been sent keeps opening", async () => {
  expect(
    await unpackList(
      "eJyrVspLzE1VslIKSc1NVDBU0lHKScxLL01MB4mlpCrpKJXnF6UUK1lFK4Uc3lOkpKN0a-WNVTeW31jxqKHnxroby2-23WxXitVRKilKzCvOSSzJzM8Dq07JzwepVoqtBQBSoCdb",
    ),
  ).toEqual(LIST);
});

test("a damaged link is refused, and an unknown language is only forgotten", async () => {
  const link = await packList(LIST);
  for (const damaged of [
    "",
    "%",
    link.slice(0, -3),
    await packList({ ...LIST, words: [" ", "a"] }),
  ]) {
    expect(await unpackList(damaged)).toBeNull();
  }
  expect(await unpackList(await packList({ ...LIST, language: "xx" }))).toEqual({
    ...LIST,
    language: null,
  });
});
