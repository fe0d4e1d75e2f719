import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { Figure } from "../game/figure.tsx";
import type { Texts } from "../locales/en/problem.ts";
import { Explanation } from "../locales/explain.tsx";
import { t, textsOf } from "../locales/index.ts";
import type { Problem as Trouble } from "../net/api.ts";
import { reloadIfStale } from "../net/on-demand.ts";
import { Button } from "../ui/button.tsx";
import { Slip } from "./name-screen.tsx";
import "../styles/pages.css";

const say = textsOf<Texts>("problem");

const SEATLESS = ["moved", "left", "transfer-expired", "seen-key"];

export function Problem({ problem, onRetry }: { problem: Trouble; onRetry?(): void }): JSX.Element {
  const { code } = problem;
  useEffect(() => {
    if (code === "protocol") reloadIfStale();
  }, [code]);
  return (
    <Slip>
      <div class="stack problem" role="alert">
        <Figure of="bystander" />
        <h1>{code === "offline" ? t.reconnecting : <Explanation problem={problem} />}</h1>
      </div>
      {onRetry && code !== "unknown-room" && (
        <Button kind="main" onPress={onRetry}>
          {SEATLESS.includes(code) ? say().join : say().retry}
        </Button>
      )}
      <a class="button" href="/">
        {say().home}
      </a>
    </Slip>
  );
}
