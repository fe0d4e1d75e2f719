import type { JSX } from "preact";
import { DECKS } from "../../worker/content/catalog.ts";

export function PackName({ id }: { id?: string }): JSX.Element {
  const deck = DECKS.find((each) => each.id === id);
  return <span lang={deck?.language ?? undefined}>{deck?.name}</span>;
}
