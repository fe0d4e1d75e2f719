import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { DECKS, type Deck, defaultDeck, LANGUAGES } from "../../worker/content/catalog.ts";
import { MODES } from "../../worker/game/modes/index.ts";
import { BOARDS, type BoardId } from "../../worker/game/types.ts";
import type { Settings } from "../../worker/protocol/settings.ts";
import type { CardSettings } from "../../worker/words/deal-cards.ts";
import { Card } from "../game/card.tsx";
import type { Texts } from "../locales/en/decks.ts";
import { textsOf } from "../locales/index.ts";
import { loadSamples } from "../net/decks.ts";
import { onDemand } from "../net/on-demand.ts";
import { Choice } from "../ui/choice.tsx";
import { toast } from "../ui/toast.tsx";
import "../styles/sheets.css";
import "../styles/deck-picker.css";

const decksTexts = textsOf<Texts>("decks");

interface Props {
  settings: CardSettings & Pick<Settings, "mode">;
  /** It shows the choice, and offers no other. */
  off?: boolean;
  /** Shown under the language. */
  note?: string;
  /** Each change is whole, so it can be spread over the settings. Until a promise ends, it shows. */
  onChange(change: Partial<CardSettings>): unknown;
}

const PICTURE_DECKS = DECKS.filter((deck) => !deck.language);

/** Which cards to play with, and how many. It needs no room. */
export function DeckPicker({ settings: settled, off, note, onChange }: Props): JSX.Element {
  const say = decksTexts();
  const [samples, setSamples] = useState<Record<string, readonly string[]>>({});
  useEffect(() => {
    // The packs can be chosen without their samples.
    onDemand(loadSamples).then(setSamples, () => {});
  }, []);

  // A second tick builds on the first, even if the room has not answered that one yet.
  const [asked, setAsked] = useState<Partial<CardSettings>>({});
  const unanswered = useRef(0);
  const change = async (patch: Partial<CardSettings>): Promise<void> => {
    setAsked((earlier) => ({ ...earlier, ...patch }));
    unanswered.current++;
    await onChange(patch);
    if (--unanswered.current === 0) setAsked({});
  };
  const { mode, language, decks, words, board } = { ...settled, ...asked };

  const { boards } = MODES[mode].traits;
  const pictures = words === "deck" && PICTURE_DECKS.some(({ id }) => decks.includes(id));
  const mainDeck = (of: string): string[] => [defaultDeck(of) ?? of];
  const offered = pictures
    ? PICTURE_DECKS
    : DECKS.filter((deck) => deck.language === language || (deck.language && ticked(deck)));

  function ticked({ id }: Deck): boolean {
    return words !== "custom" && decks.includes(id);
  }

  function setFaces(toPictures: boolean): void {
    if (toPictures === pictures) return;
    if (!toPictures) change({ decks: mainDeck(language), board: "5x5" });
    else change({ decks: ["pictures"], words: "deck", board: boards.at(-1) });
  }

  function toggle(deck: Deck): void {
    if (pictures || words === "custom") change({ decks: [deck.id], words: "deck" });
    else if (!ticked(deck)) change({ language, decks: [...decks, deck.id] });
    else if (decks.length === 1) toast(say.lastPack);
    else change({ language, decks: decks.filter((id) => id !== deck.id) });
  }

  const nameOf = ({ id, language: own, name }: Deck): string =>
    say.pictureDecks[id] ?? (own === language && id === defaultDeck(own) ? say.mainDeck : name);

  return (
    <div class="stack deck-picker">
      {PICTURE_DECKS.length > 0 && (
        <Choice
          label={say.faces}
          options={[
            [false, say.words],
            [true, say.pictures],
          ]}
          value={pictures}
          off={off}
          onChange={setFaces}
        />
      )}
      {boards.length > 1 && (
        <Choice
          label={say.board}
          options={boards.map((id): [BoardId, string] => [id, say.boards[id](BOARDS[id].cards)])}
          value={board}
          off={off}
          onChange={(board) => change({ board })}
        />
      )}
      {!pictures && (
        <label class="language">
          {say.language}
          <select
            value={language}
            disabled={off}
            onChange={({ currentTarget: { value } }) =>
              change({ language: value, decks: mainDeck(value) })
            }
          >
            {LANGUAGES.toSorted((a, b) => a.name.localeCompare(b.name)).map(({ id, name }) => (
              <option key={id} value={id} lang={id}>
                {name}
              </option>
            ))}
          </select>
        </label>
      )}
      {note && <small>{note}</small>}
      <fieldset class="choice">
        <legend>{pictures ? say.pictureKinds : say.packs}</legend>
        <div class="packs">
          {(off ? offered.filter(ticked) : offered).map((deck) => (
            <label key={deck.id} class="pack">
              <input
                type={pictures ? "radio" : "checkbox"}
                name="pack"
                checked={ticked(deck)}
                disabled={off}
                onChange={({ currentTarget }) => {
                  currentTarget.checked = ticked(deck);
                  toggle(deck);
                }}
              />
              <b>{nameOf(deck)}</b>
              <small>{say.pictureHints[deck.id] ?? say.size(deck.size)}</small>
              <span class="samples" aria-hidden="true" inert>
                {samples[deck.id]?.map((word) => (
                  <Card
                    key={word}
                    card={{ word }}
                    language={deck.language ?? undefined}
                    faces={deck.language ? "words" : "pictures"}
                    hints={[]}
                  />
                ))}
              </span>
            </label>
          ))}
        </div>
      </fieldset>
      <small>{pictures ? say.credit : words === "custom" ? say.ownOnly : say.noRepeats}</small>
    </div>
  );
}
