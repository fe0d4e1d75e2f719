import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Replay, ReplaySummary } from "../../worker/protocol/messages.ts";
import { resultOf } from "../game/narrate.ts";
import { explain } from "../i18n/explain.ts";
import { language, t } from "../i18n/index.ts";
import { replayTexts } from "../i18n/replay.ts";
import { useRoom } from "../net/room-context.ts";
import { useApi } from "../net/use-api.ts";
import { Button } from "../parts/button.tsx";
import { ShareLink } from "../parts/share-link.tsx";
import { Sheet } from "../parts/sheet.tsx";
import { Viewer } from "../replay/viewer.tsx";
import { linkTo } from "../route.ts";
import { closeSheet } from "./open.ts";
import "../styles/sheets.css";

function ReplaySheet({ number, onClose }: { number: number; onClose(): void }): JSX.Element {
  const { code } = useRoom();
  const { value, problem } = useApi<Replay>(`/${code}/games/${number}`);
  return (
    <Sheet kind="full" title={replayTexts().game(number)} onClose={onClose}>
      {value ? <Viewer replay={value} /> : <p>{problem ? explain(problem) : t.connecting}</p>}
      <ShareLink link={linkTo(`${code}/replay/${number}`)} />
    </Sheet>
  );
}

/** The game that has just ended. It stays open if somebody calls a rematch meanwhile. */
export function Review(): JSX.Element {
  const [number] = useState(useRoom().room.games);
  return <ReplaySheet number={number} onClose={closeSheet} />;
}

export function Games(): JSX.Element {
  const say = replayTexts();
  const { code } = useRoom();
  const { value, problem } = useApi<{ games: ReplaySummary[] }>(`/${code}/games`);
  const [open, setOpen] = useState(0);
  if (open) return <ReplaySheet key={open} number={open} onClose={() => setOpen(0)} />;
  return (
    <Sheet title={say.games} onClose={closeSheet}>
      {problem && <p>{explain(problem)}</p>}
      {value?.games.length === 0 && <p>{say.none}</p>}
      <div class="menu">
        {value?.games.map(({ number, mode, outcome, endedAt }) => (
          <Button key={number} onPress={() => setOpen(number)}>
            {`${say.game(number)} · ${resultOf({ outcome: outcome ?? undefined, log: [] })[0]}`}
            <small>
              {`${t.modes[mode][0]} · ${new Date(endedAt).toLocaleString(language.value, { dateStyle: "short", timeStyle: "short" })}`}
            </small>
          </Button>
        ))}
      </div>
    </Sheet>
  );
}
