import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { encode } from "uqr";
import { t } from "../locales/index.ts";
import "../styles/invite.css";

export function Qr({ link }: { link: string }): JSX.Element {
  const { data, size } = useMemo(() => encode(link, { border: 3 }), [link]);
  const path = data.flatMap((row, y) => row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : "")));
  return (
    <svg class="qr" viewBox={`0 0 ${size} ${size}`} role="img" aria-label={t.qr}>
      <path d={path.join("")} />
    </svg>
  );
}
