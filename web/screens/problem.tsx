import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { explain } from "../i18n/explain.ts";
import { t, texts } from "../i18n/index.ts";
import type { Problem as Trouble } from "../net/api.ts";
import { reloadIfStale } from "../net/update.ts";
import { Button } from "../parts/button.tsx";
import { Figure } from "../parts/figure.tsx";
import { Slip } from "./door.tsx";
import "../styles/pages.css";

const say = texts({
  en: { retry: "Try again", join: "Join as a new player", home: "Go to the home page" },
  es: { retry: "Probar otra vez", join: "Entrar como alguien nuevo", home: "Ir al inicio" },
});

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
        <h1>{code === "offline" ? t.reconnecting : explain(problem)}</h1>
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
