import { onDemand } from "../net/on-demand.ts";
import { Signal } from "../signal.ts";
import type { first } from "./en/index.ts";

/** A language of the interface: the name of a folder here. It says nothing of the words in play. */
export type Locale = string & { readonly locale: unique symbol };

interface Folder {
  first: typeof first;
  parts: Record<string, () => Promise<unknown>>;
}

const FOLDERS = import.meta.glob<Folder>("./*/index.ts");

export const LOCALES = Object.keys(FOLDERS).map((path) => path.split("/")[1] as Locale);

/** boot.ts has made the first choice. */
export const locale = new Signal(document.documentElement.lang as Locale);

/** The sentences that come with the page. Only the viewer's language is ever fetched. */
export let t: typeof first;

/** The language asked for last, which is on screen once all its files have come. */
let wanted = locale.value;
const partsInUse = new Set<string>();
const fetched: Record<string, unknown> = {};

/**
 * The sentences of `locales/LANGUAGE/PART.ts`. Call it at the top of a module that is loaded by
 * `lazy` or `withTexts`, which wait for them.
 */
export function textsOf<Texts>(part: string): () => Texts {
  partsInUse.add(part);
  return () => fetched[`${locale.value}/${part}`] as Texts;
}

/** Fetches some code. Naming the parts that it says lets them travel beside it, not after it. */
export function withTexts<T>(load: () => Promise<T>, ...parts: string[]): Promise<T> {
  return onDemand(async () => {
    for (const part of parts) partsInUse.add(part);
    const [code] = await Promise.all([load(), fetchTexts(locale.value)]);
    await fetchTexts(locale.value);
    return code;
  });
}

async function fetchTexts(language: Locale): Promise<Folder> {
  const folder = (await FOLDERS[`./${language}/index.ts`]?.()) as Folder;
  const { size } = partsInUse;
  await Promise.all(
    [...partsInUse].map(async (part) => {
      fetched[`${language}/${part}`] ??= await folder.parts[`./${part}.ts`]?.();
    }),
  );
  return size === partsInUse.size ? folder : fetchTexts(language);
}

export async function loadLocale(next: Locale = wanted): Promise<void> {
  wanted = next;
  const folder = await fetchTexts(next);
  if (next !== wanted) return;
  t = folder.first;
  document.documentElement.lang = next;
  locale.set(next);
}

/** "1 turn", "2 turns", in as many forms as the language has. */
export function counted(
  count: number,
  forms: Partial<Record<Intl.LDMLPluralRule, string>> & { other: string },
): string {
  return `${count} ${forms[new Intl.PluralRules(locale.value).select(count)] ?? forms.other}`;
}

export const listOf = (items: string[]): string => new Intl.ListFormat(locale.value).format(items);
