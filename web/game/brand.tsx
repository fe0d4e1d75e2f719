import type { JSX } from "preact";
import { SITE } from "../../worker/content/site.ts";
import { Figure } from "./figure.tsx";

export function Brand(): JSX.Element {
  return (
    <a class="brand" href="/">
      <Figure of="red" />
      {SITE.name}
    </a>
  );
}
