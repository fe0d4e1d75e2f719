import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { LANGUAGES } from "../../worker/content/catalog.ts";
import type { Identity, Language, ModeId, Seat } from "../../worker/game/types.ts";
import type { Draft } from "../../worker/protocol/commands.ts";
import type { Region } from "../../worker/protocol/settings.ts";
import { recall } from "../device/storage.ts";
import { Figure } from "../game/figure.tsx";
import { locale } from "../locales/index.ts";
import { firstCards } from "../net/first-cards.ts";
import { openRoom } from "../net/open-room.ts";
import { preloadRoom } from "../room/room-screen.tsx";
import { Button } from "../ui/button.tsx";
import { Choice } from "../ui/choice.tsx";
import { Sheet } from "../ui/sheet.tsx";
import { bestText, type SoloRole, soloTexts } from "./best.ts";
import "../styles/solo.css";

const ROLES: Record<SoloRole, { mode: ModeId; mine: Seat; theirs: Seat; art: Identity }> = {
  guess: { mode: "one-team", mine: "red-operative", theirs: "red-spymaster", art: "red" },
  clue: { mode: "one-team", mine: "red-spymaster", theirs: "red-operative", art: "blue" },
  "two-keys": { mode: "two-keys", mine: "red-side", theirs: "blue-side", art: "agent" },
};

const KNOWN = LANGUAGES.filter(({ computers }) => computers);

function start(role: SoloRole, language: Language, region?: Region): Promise<boolean> {
  const { mode, mine, theirs } = ROLES[role];
  const drafts: Draft[] = [
    { type: "sit", seat: mine },
    { type: "add-computer", seat: theirs },
    { type: "start", game: 0 },
  ];
  const name = recall("name") ?? soloTexts().guest;
  return openRoom({ region, mode, solo: true, ...firstCards(true, language) }, { name, drafts });
}

export function PlayNow({ region, onClose }: { region?: Region; onClose(): void }): JSX.Element {
  const say = soloTexts();
  const [language, setLanguage] = useState(() => firstCards(true).language);
  useEffect(() => preloadRoom("board"), []);
  return (
    <Sheet title={say.title} onClose={onClose}>
      {!KNOWN.some(({ id }) => id === locale.value) && (
        <Choice
          label={say.languages}
          options={KNOWN.map(({ id, name }): [Language, string] => [id, name])}
          value={language}
          onChange={setLanguage}
        />
      )}
      {(Object.keys(ROLES) as SoloRole[]).map((role) => {
        const [name, hint] = say.roles[role];
        const best = recall("bests")?.[role];
        return (
          <Button
            key={role}
            kind={`solo-role ${ROLES[role].art}`}
            onPress={() => start(role, language, region)}
          >
            <Figure of={ROLES[role].art} />
            <span>
              {name} <small>{hint}</small>{" "}
              {best && <small class="best">{say.best(bestText(role, best))}</small>}
            </span>
          </Button>
        );
      })}
    </Sheet>
  );
}
