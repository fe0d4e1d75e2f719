import type { JSX } from "preact";
import type { PersonView } from "../../worker/protocol/view.ts";

/** A player's figure, 1.5em square unless `--size` is set. With no player, it is a silhouette. */
export function Portrait({ of }: { of?: Pick<PersonView, "figure" | "computer"> }): JSX.Element {
  const figure = of?.figure;
  // The sheet has sixteen characters, then the computer and the silhouette.
  const cell = figure === undefined ? (of?.computer ? 16 : 17) : figure % 16;
  return <i class="portrait" style={{ "--cell": cell, "--figure": figure }} />;
}
