/** A whole list in a link's fragment, which a browser never sends to the server. */
import * as v from "valibot";
import { LANGUAGES } from "../../worker/content/catalog.ts";
import { LIMITS } from "../../worker/protocol/limits.ts";
import { lengthOf, tidy } from "../../worker/protocol/text.ts";
import type { ReadyList } from "./saved-lists.ts";

/** More than the longest list needs, and it bounds what a forged link can unpack to. */
const LONGEST_FRAGMENT = 64_000;

const text = (most: number): v.GenericSchema<string> =>
  v.pipe(
    v.string(),
    v.maxLength(most * 2),
    v.transform(tidy),
    v.check((each) => lengthOf(each) <= most),
  );
const texts = v.pipe(v.array(text(LIMITS.wordLength)), v.maxLength(LIMITS.linkWords));

/** Links that have been sent must keep opening, so only optional fields may be added. */
const LinkSchema = v.pipe(
  v.object({
    name: text(LIMITS.listName),
    language: v.fallback(v.nullable(v.picklist(LANGUAGES.map(({ id }) => id))), null),
    words: v.pipe(texts, v.nonEmpty(), v.everyItem(Boolean)),
    translations: texts,
  }),
  v.check(({ words, translations }) => [0, words.length].includes(translations.length)),
);

const through = (data: BlobPart, stream: GenericTransformStream): Response =>
  new Response(new Blob([data]).stream().pipeThrough(stream));

export async function packList({
  name,
  language,
  words,
  translations,
}: ReadyList): Promise<string> {
  const json = JSON.stringify({ name, language, words, translations });
  const bytes = new Uint8Array(await through(json, new CompressionStream("deflate")).arrayBuffer());
  const base64 = btoa(String.fromCharCode(...bytes));
  return base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
}

/** Null if the link was cut short or altered: deflate's checksum tells. */
export async function unpackList(fragment: string): Promise<ReadyList | null> {
  // A sentence's full stop or bracket often comes along with a link.
  const packed = /[\w-]*/.exec(fragment)?.[0].slice(0, LONGEST_FRAGMENT) ?? "";
  try {
    const binary = atob(packed.replaceAll("-", "+").replaceAll("_", "/"));
    const bytes = Uint8Array.from(binary, (each) => each.charCodeAt(0));
    return v.parse(LinkSchema, await through(bytes, new DecompressionStream("deflate")).json());
  } catch {
    return null;
  }
}
