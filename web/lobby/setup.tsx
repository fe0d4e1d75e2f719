import type { JSX } from "preact";
import type { ModeId } from "../../worker/game/types.ts";
import type { SettingsPatch } from "../../worker/protocol/settings-schema.ts";
import { t } from "../i18n/index.ts";
import { useRoom } from "../net/room-context.ts";
import { Button } from "../parts/button.tsx";
import { Icon } from "../parts/icon.tsx";
import { opens } from "../sheets/open.ts";

/** The mode that suits one, two and three people. */
const SUGGESTED: ModeId[] = ["one-team", "two-keys", "shared"];

/** The presets. Everybody sees them; only the host changes them. */
export function Setup(): JSX.Element {
  const { code, room, isHost, act } = useRoom();
  const { mode, spoken, language, words } = room.settings;
  const present = room.people.filter((person) => person.connected).length;
  const set = (settings: SettingsPatch) => () => act({ type: "settings", settings });
  const sofa = spoken && mode === "shared";
  const sources = [
    words !== "custom" && t.decks[language],
    words !== "deck" && t.ownWords(room.customWords),
  ];
  return (
    <section class="setup stack">
      <h2>{t.mode}</h2>
      <div class="modes">
        {(Object.entries(t.modes) as [ModeId, string[]][]).map(([id, [name, line, players]]) => (
          <Button key={id} kind="mode" on={id === mode} off={!isHost} onPress={set({ mode: id })}>
            <b>{name}</b>
            <span>{line}</span>
            <small>
              <Icon name="people" /> {players}
              {id === (SUGGESTED[present - 1] ?? "classic") && <em>{t.fits(present)}</em>}
            </small>
          </Button>
        ))}
      </div>
      <div class="choices">
        <Button
          on={!spoken}
          off={!isHost}
          onPress={set({ spoken: false, mode: sofa ? "classic" : mode })}
        >
          {t.remote}
        </Button>
        <Button on={spoken} off={!isHost} onPress={set({ spoken: true, mode: "shared" })}>
          {t.sofa}
        </Button>
      </div>
      {sofa && <small>{t.sofaHint(`${location.host}/${code}/tv`)}</small>}
      <div class="choices">
        <Button
          onPress={opens("words")}
        >{`${t.words}: ${sources.filter(Boolean).join(" + ")}`}</Button>
        <Button icon="glass" onPress={opens("settings")}>
          {t.settings}
        </Button>
      </div>
    </section>
  );
}
