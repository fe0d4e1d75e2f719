/** The cards that a room's settings give it to play with. */
import { LANGUAGES } from "../content/catalog.ts";
import { deckWords } from "../content/decks.ts";
import { isPictureDeck } from "../content/pictures.ts";
import type { Settings } from "../protocol/settings.ts";
import { type Cards, dealCards, decksInPlay } from "../words/deal-cards.ts";
import type { Draw } from "../words/draw.ts";
import type { World } from "./handler.ts";

export function computersCanPlay({ words, decks, language }: Settings): boolean {
  const known = LANGUAGES.some(({ id, computers }) => id === language && computers);
  return known && !(words === "deck" && decks.some(isPictureDeck));
}

export function drawCards(settings: Settings, { shelf, random }: World): Cards & Draw {
  const deck = decksInPlay(settings).flatMap(deckWords);
  const list = settings.words === "deck" ? null : shelf.words();
  return dealCards(settings, { deck, list, used: shelf.used() }, random);
}
