import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import type { ClockView } from "../../worker/protocol/view.ts";
import { playSound } from "../device/sound.ts";
import { t } from "../locales/index.ts";
import { useNow } from "./use-now.ts";
import "../styles/hourglass.css";

export function Hourglass({ clock }: { clock: ClockView }): JSX.Element {
  const paused = "paused" in clock;
  const now = useNow(paused ? null : clock.endsAt);
  const from = Math.max(now, (!paused && clock.stoppedUntil) || 0);
  const left = Math.min(clock.total, Math.max(0, paused ? clock.left : clock.endsAt - from));
  const seconds = Math.ceil(left / 1000);
  const empty = !seconds;
  useEffect(() => {
    if (empty) playSound("time");
  }, [empty]);
  // Each heap of sand is a triangle, so its height goes with the root of its share.
  const top = 9 * Math.sqrt(left / clock.total);
  const bottom = 9 * Math.sqrt(1 - left / clock.total);
  return (
    <div class="hourglass" role="timer" aria-label={t.timer} data-low={seconds <= 10}>
      <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
        <path
          class="sand"
          d={`M12 12l${-top * 0.7} ${-top}h${top * 1.4}zM12 ${22 - bottom}l${-bottom * 0.7} ${bottom}h${bottom * 1.4}z`}
        />
        <path d="M3 2h18M3 22h18M5 2l14 20M19 2 5 22" />
      </svg>
      <span>
        {!empty && `${Math.floor(seconds / 60)}:${`${seconds % 60}`.padStart(2, "0")}`}
        <span role="status">
          {paused || from > now ? <small>{t.paused}</small> : empty && t.timeUp}
        </span>
      </span>
    </div>
  );
}
