import type { JSX } from "preact";
import { t } from "../i18n/index.ts";
import { wordsTexts } from "../i18n/words.ts";
import { useRoom } from "../net/room-context.ts";
import { Sheet } from "../parts/sheet.tsx";
import { Choice } from "./choice.tsx";
import { closeSheet } from "./open.ts";
import { OwnWords } from "./own-words.tsx";
import "../styles/sheets.css";

export function Words(): JSX.Element {
  const say = wordsTexts();
  const { room, isHost, act } = useRoom();
  return (
    <Sheet title={t.words} onClose={closeSheet}>
      <Choice
        label={say.language}
        options={(["es", "en"] as const).map((each) => [each, say.languages[each]])}
        value={room.settings.language}
        off={!isHost}
        onChange={(language) => act({ type: "settings", settings: { language } })}
      />
      {room.customWords > 0 && (
        <Choice
          label={say.source}
          options={(["deck", "mixed", "custom"] as const).map((each) => [each, say.sources[each]])}
          value={room.settings.words}
          off={!isHost}
          onChange={(words) => act({ type: "settings", settings: { words } })}
        />
      )}
      {isHost ? <OwnWords /> : <p>{say.hostOnly}</p>}
      <small>{t.refusals["computers-need-deck"]}</small>
    </Sheet>
  );
}
