import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { MODES } from "../../worker/game/modes/index.ts";
import { TEAMS } from "../../worker/game/types.ts";
import type { Replay, ReplaySummary } from "../../worker/protocol/messages.ts";
import { resultOf } from "../game/narrate.ts";
import { ReplayViewer } from "../game/replay-viewer.tsx";
import type { Texts } from "../locales/en/replay.ts";
import { Explanation } from "../locales/explain.tsx";
import { listOf, locale, t, textsOf } from "../locales/index.ts";
import { useApi } from "../net/api.ts";
import { linkTo } from "../route.ts";
import { Button } from "../ui/button.tsx";
import { ShareLink } from "../ui/share-link.tsx";
import { Sheet } from "../ui/sheet.tsx";
import { useRoom } from "./room-context.tsx";
import { closeSheet } from "./sheets.tsx";
import "../styles/sheets.css";
import "../styles/memory.css";

const replayTexts = textsOf<Texts>("replay");

function ReplaySheet({ number, onClose }: { number: number; onClose(): void }): JSX.Element {
  const { code } = useRoom();
  const { value, problem } = useApi<Replay>(`/${code}/games/${number}`);
  return (
    <Sheet kind="full" title={replayTexts().game(number)} onClose={onClose}>
      {value ? (
        <ReplayViewer replay={value} />
      ) : (
        <p>{problem ? <Explanation problem={problem} /> : t.connecting}</p>
      )}
      <ShareLink link={linkTo(`${code}/replay/${number}`)} />
    </Sheet>
  );
}

/** The game that has just ended. It stays open if somebody calls a rematch meanwhile. */
export function Review(): JSX.Element {
  const [number] = useState(useRoom().room.games);
  return <ReplaySheet number={number} onClose={closeSheet} />;
}

/** "Red: Ana and Bruno · Blue: Carla and Dani", or everybody where they played together. */
function lineUp(people: ReplaySummary["people"], contest: boolean): string {
  const groups = contest ? [...TEAMS, null] : [null];
  return groups
    .flatMap((side) => {
      const names = people.filter(({ team }) => !contest || team === side).map(({ name }) => name);
      return names.length ? `${side ? `${t.teams[side]}${t.colon} ` : ""}${listOf(names)}` : [];
    })
    .join(" · ");
}

export function Games(): JSX.Element {
  const say = replayTexts();
  const { code } = useRoom();
  const { value, problem } = useApi<{ games: ReplaySummary[] }>(`/${code}/games`);
  const [open, setOpen] = useState(0);
  if (open) return <ReplaySheet key={open} number={open} onClose={() => setOpen(0)} />;
  return (
    <Sheet title={say.games} onClose={closeSheet}>
      {problem && (
        <p>
          <Explanation problem={problem} />
        </p>
      )}
      {value?.games.length === 0 && <p>{say.none}</p>}
      <div class="menu past-games">
        {value?.games.map(({ number, mode, outcome, endedAt, people }) => (
          <Button key={number} onPress={() => setOpen(number)}>
            {`${say.game(number)} · ${resultOf({ outcome: outcome ?? undefined, log: [] })[0]}`}
            <small>
              {`${t.modes[mode][0]} · ${new Date(endedAt).toLocaleString(locale.value, { dateStyle: "short", timeStyle: "short" })}`}
            </small>
            <small>{lineUp(people, MODES[mode].traits.contest)}</small>
          </Button>
        ))}
      </div>
    </Sheet>
  );
}
