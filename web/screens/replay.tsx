import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import type { Replay } from "../../worker/protocol/messages.ts";
import { ReplayViewer } from "../game/replay-viewer.tsx";
import type { Texts } from "../locales/en/replay.ts";
import { t, textsOf } from "../locales/index.ts";
import { useApi } from "../net/api.ts";
import { setTitle } from "../route.ts";
import { Waiting } from "./name-screen.tsx";
import { Problem } from "./problem.tsx";

const replayTexts = textsOf<Texts>("replay");

export function ReplayPage({ code, number }: { code: string; number: number }): JSX.Element {
  const { value, problem } = useApi<Replay>(`/${code}/games/${number}`);
  const title = `${code} · ${replayTexts().game(number)}`;
  useEffect(() => setTitle(title), [title]);
  if (problem) {
    const shown = problem.code === "not-found" ? { code: "unknown-game" as const } : problem;
    return <Problem problem={shown} onRetry={() => location.reload()} />;
  }
  if (!value) return <Waiting>{t.connecting}</Waiting>;
  return (
    <div class="replay-page">
      <header class="bar">
        <h1>{title}</h1>
        <a class="button" href={`/${code}`}>
          {replayTexts().toRoom}
        </a>
      </header>
      <main>
        <ReplayViewer
          replay={value}
          start={Number(/^#(\d+)$/.exec(location.hash)?.[1] ?? 1)}
          onStep={(at) => history.replaceState(history.state, "", `#${at}`)}
        />
      </main>
    </div>
  );
}
