import type { GameView } from "../../worker/protocol/view.ts";
import { capitals } from "../../worker/words/capitals.ts";
import { Signal } from "../signal.ts";

/** Names a picture in the viewer's language. It arrives with the first picture shown. */
export const pictureNamer = new Signal<{ nameOf(word: string): string } | null>(null);

/** B3 is the second card of the third row. */
export const placeOf = (card: number, columns: number): string =>
  String.fromCharCode(65 + (card % columns)) + (Math.floor(card / columns) + 1);

/** What to call a card in a sentence: its word as printed, or its picture's place and name. */
export function cardName({ cards, faces, columns, language }: GameView, card: number): string {
  const word = cards[card]?.word ?? "";
  return faces === "pictures"
    ? `${placeOf(card, columns)} ${pictureNamer.value?.nameOf(word) ?? ""}`
    : capitals(word, language);
}
