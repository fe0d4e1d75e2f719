import type { JSX } from "preact";
import type { Replay } from "../../worker/protocol/messages.ts";
import { t } from "../i18n/index.ts";
import { replayTexts } from "../i18n/replay.ts";
import { useApi } from "../net/use-api.ts";
import { Viewer } from "../replay/viewer.tsx";
import { Waiting } from "./door.tsx";
import { Problem } from "./problem.tsx";

export function ReplayPage({ code, number }: { code: string; number: number }): JSX.Element {
  const { value, problem } = useApi<Replay>(`/${code}/games/${number}`);
  if (problem) {
    const shown = problem.code === "not-found" ? { code: "unknown-game" as const } : problem;
    return <Problem problem={shown} onRetry={() => location.reload()} />;
  }
  if (!value) return <Waiting>{t.connecting}</Waiting>;
  return (
    <div class="replay-page">
      <header class="bar">
        <h1>{`${code} · ${replayTexts().game(number)}`}</h1>
        <a class="button" href={`/${code}`}>
          {replayTexts().toRoom}
        </a>
      </header>
      <main>
        <Viewer replay={value} />
      </main>
    </div>
  );
}
