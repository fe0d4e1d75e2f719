import type { JSX } from "preact";
import { isPictureDeck } from "../../worker/content/pictures.ts";
import type { Texts } from "../locales/en/setup.ts";
import { locale, t, textsOf } from "../locales/index.ts";
import { Button } from "../ui/button.tsx";
import { lazy } from "../ui/lazy.tsx";
import { useRoom } from "./room-context.tsx";
import { opens } from "./sheets.tsx";

const setupTexts = textsOf<Texts>("setup");

const PackName = lazy(async () => (await import("./pack-name.tsx")).PackName);

/** The cards that are chosen. It opens the sheet that changes them. */
export function CardsLine(): JSX.Element {
  const { room } = useRoom();
  const say = setupTexts();
  const { language, decks, words, board } = room.settings;
  const own = words !== "deck" && say.ownWords(room.customWords);
  const pictures = decks.some(isPictureDeck);
  const deck = pictures ? (
    say.pictures
  ) : decks.length === 1 && decks[0] !== language ? (
    <PackName id={decks[0]} />
  ) : (
    new Intl.DisplayNames(locale.value, { type: "language" }).of(language)
  );
  return (
    <Button kind="tab" onPress={opens("words")}>
      <small>{(pictures && !own ? say.cards : t.words) + t.colon}</small>{" "}
      <b>
        {words === "custom" ? own : deck}
        {words === "mixed" && ` + ${own}`}
        {words !== "custom" && decks.length > 1 && ` · ${say.decks(decks.length)}`}
        {board === "5x4" && " · 5×4"}
      </b>
    </Button>
  );
}
