import type { JSX } from "preact";
import { Figure } from "./figure.tsx";

export function Brand(): JSX.Element {
  return (
    <a class="brand" href="/">
      <Figure of="red" />
      Santo y Seña
    </a>
  );
}
