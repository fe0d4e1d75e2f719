import { DECKS, defaultDeck, LANGUAGES } from "../../worker/content/catalog.ts";
import { SITE } from "../../worker/content/site.ts";
import type { Language } from "../../worker/game/types.ts";
import type { Settings } from "../../worker/protocol/settings.ts";
import { recall } from "../device/storage.ts";
import { locale } from "../locales/index.ts";

/**
 * What a new game starts with: the club's decks, or words in the language that the visitor chose
 * or else that of their browser. Computers play only some languages, so there the visitor may
 * have `asked` for one.
 */
export function firstCards(
  withComputers = false,
  asked?: Language,
): Pick<Settings, "language" | "decks"> {
  const playable = LANGUAGES.filter(({ computers }) => computers || !withComputers).map(
    ({ id }) => id,
  );
  const own = DECKS.filter(({ id }) => SITE.decks.includes(id));
  const browser = navigator.languages.map((tag) => tag.replace(/-.*/, ""));
  const wishes = [
    asked,
    ...own.map(({ language }) => language),
    recall("language"),
    ...browser,
    SITE.language,
    locale.value,
  ];
  const language = wishes.find((wish) => wish && playable.includes(wish)) ?? "en";
  const usable = own.length && (!withComputers || own.every((deck) => deck.language === language));
  return { language, decks: usable ? SITE.decks : [defaultDeck(language) ?? language] };
}
