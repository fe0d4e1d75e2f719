import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import type { Texts } from "../locales/en/decks.ts";
import { t, textsOf } from "../locales/index.ts";
import { Button } from "../ui/button.tsx";
import { Sheet } from "../ui/sheet.tsx";
import { DeckPicker } from "./deck-picker.tsx";
import { OwnWords } from "./own-words.tsx";
import { useRoom } from "./room-context.tsx";
import { closeSheet } from "./sheets.tsx";

const decksTexts = textsOf<Texts>("decks");

export function Words(): JSX.Element {
  const { room, isHost, act } = useRoom();
  const say = decksTexts();
  const own = useRef<HTMLDivElement>(null);
  return (
    <Sheet title={t.words} onClose={closeSheet}>
      {isHost ? (
        <Button kind="bare jump" onPress={() => own.current?.scrollIntoView()}>
          {say.toOwn}
        </Button>
      ) : (
        <p>{say.hostOnly}</p>
      )}
      <DeckPicker
        settings={room.settings}
        off={!isHost}
        note={isHost && !room.computers ? t.refusals["computers-need-deck"] : ""}
        onChange={(settings) => act({ type: "settings", settings })}
      />
      <div ref={own} class="stack">
        {isHost && <OwnWords />}
      </div>
    </Sheet>
  );
}
