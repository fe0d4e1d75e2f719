import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { defaultDeck } from "../../worker/content/catalog.ts";
import { MODES } from "../../worker/game/modes/index.ts";
import { opening } from "../../worker/game/moves.ts";
import { BOARDS } from "../../worker/game/types.ts";
import type { OwnList } from "../../worker/protocol/own-list.ts";
import { DEFAULT_SETTINGS } from "../../worker/protocol/settings.ts";
import { type CardSettings, dealCards, decksInPlay } from "../../worker/words/deal-cards.ts";
import { recall, remember } from "../device/storage.ts";
import { Brand } from "../game/brand.tsx";
import type { Texts } from "../locales/en/one-device.ts";
import { t, textsOf } from "../locales/index.ts";
import { loadDeck } from "../net/decks.ts";
import { firstCards } from "../net/first-cards.ts";
import { onDemand } from "../net/on-demand.ts";
import { DeckPicker } from "../room/deck-picker.tsx";
import { Button } from "../ui/button.tsx";
import { Choice } from "../ui/choice.tsx";
import { GiveUp, lazy } from "../ui/lazy.tsx";
import { Sheet } from "../ui/sheet.tsx";
import { toast } from "../ui/toast.tsx";
import type { DeviceGame } from "./game.ts";

const deviceTexts = textsOf<Texts>("one-device");
const ListLibrary = lazy(
  async () => (await import("../lists/list-library.tsx")).ListLibrary,
  "words",
);

/** What this device plays with, and the cards that it has played. */
export interface DeviceSetup extends CardSettings {
  mode: "classic" | "one-team";
  list: (OwnList & { name: string }) | null;
  used: string[];
}

const savedSetup = (): DeviceSetup =>
  recall("deviceSetup") ?? {
    mode: "classic",
    words: "deck",
    board: "5x5",
    list: null,
    used: [],
    ...firstCards(),
  };

/** A deck that has come once deals again with no connection. */
const decksHere: Record<string, readonly string[]> = {};

async function deckOf(id: string): Promise<readonly string[]> {
  decksHere[id] ??= await onDemand(() => loadDeck(id));
  return decksHere[id];
}

/** Null, with a word to the player, if the cards could not be fetched. */
export async function dealNext(): Promise<DeviceGame | null> {
  const setup = savedSetup();
  const { mode, board, words, list } = setup;
  const decks = await Promise.all(decksInPlay(setup).map(deckOf)).catch(() => null);
  if (!decks) {
    toast(t.notLoaded);
    return null;
  }
  const supply = { deck: decks.flat(), list: words === "deck" ? null : list, used: setup.used };
  const { used, ...cards } = dealCards(setup, supply, Math.random);
  remember("deviceSetup", { ...setup, used });
  const deal = { mode, ...cards, ...MODES[mode].deal(Math.random, BOARDS[board]) };
  const number = (recall("deviceGame")?.number ?? 0) + 1;
  return { number, deal, facts: opening(deal, DEFAULT_SETTINGS.turns) };
}

interface Props {
  onStart(): unknown;
  /** Set while a game is unfinished. */
  onResume?(): void;
}

export function Setup({ onStart, onResume }: Props): JSX.Element {
  const say = deviceTexts();
  const [setup, setSetup] = useState(savedSetup);
  const [library, setLibrary] = useState(false);
  const close = (): void => setLibrary(false);
  const change = (part: Partial<DeviceSetup>): void => {
    const next = { ...savedSetup(), ...part };
    remember("deviceSetup", next);
    setSetup(next);
  };
  const { mode, language, board, words, list } = setup;
  const { cards } = BOARDS[board];
  const short = words === "custom" && (list?.words.length ?? 0) < cards;
  return (
    <main class="device-setup stack">
      <Brand />
      <h1>{say.title}</h1>
      <p>{say.pitch}</p>
      <Choice<DeviceSetup["mode"]>
        label={say.teams}
        options={[
          ["classic", say.twoTeams],
          ["one-team", say.oneTeam],
        ]}
        value={mode}
        onChange={(mode) => change({ mode })}
      />
      <DeckPicker settings={setup} onChange={change} />
      <div class="choices">
        <Button onPress={() => setLibrary(true)}>
          {list && words !== "deck" ? say.listChosen(list.name) : say.ownList}
        </Button>
        {words !== "deck" && (
          <Button onPress={() => change({ words: "deck" })}>{say.noList}</Button>
        )}
      </div>
      <div class="row device-start">
        {onResume && <Button onPress={onResume}>{say.resume}</Button>}
        <Button kind="main" off={short} confirm={onResume && say.abandon} onPress={onStart}>
          {short ? say.shortList(cards) : say.start}
        </Button>
      </div>
      {library && (
        <GiveUp.Provider value={close}>
          <Sheet title={t.words} onClose={close}>
            <ListLibrary
              language={language}
              cards={cards}
              onPlay={(list, words) => {
                const own = list.language ?? language;
                change({
                  list,
                  words,
                  language: own,
                  ...(own !== language && { decks: [defaultDeck(own) ?? own] }),
                });
                close();
              }}
            />
          </Sheet>
        </GiveUp.Provider>
      )}
    </main>
  );
}
