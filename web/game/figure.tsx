import type { JSX } from "preact";
import type { Identity } from "../../worker/game/types.ts";

const COAT = "M3 48q1-9 10-11l3-5 8 13 8-13 3 5q9 2 10 11z";

/** Busts on a 48-unit square. Inner shapes are holes. */
export const FIGURES: Record<Identity, string> = {
  // A fedora and dark glasses.
  red: `M14 12l2-9q2-2 8 1 6-3 8-1l2 9zM5 16q3-3 8-2h22q5-1 8 2-19 5-38 0zM14 20h20c0 11-5 16-10 16s-10-5-10-16zm1.5 2q0 5 4 5 3 0 4-3h1q1 3 4 3 4 0 4-5z${COAT}`,
  // A beret, a bob and cat's-eye glasses.
  blue: "M8 14C8 5 21 3 26 4l1-3 2 1-1 2q12 2 11 9-14-3-31 1zM12 16q12-3 24-1 1 10 5 15-4 3-9 1 2-5 2-12H14q0 7 2 12-5 2-9-1 4-5 5-14zM15 20h18c0 10-4 16-9 16s-9-6-9-16zm1 1q1 5 4 5t3.5-3h1q.5 3 3.5 3t4-5l-8 1zm5 9q3 3 6 0zM4 48q1-9 12-12l8 8 8-8q11 3 12 12z",
  // A radio operator's headphones.
  agent: `M9 17C9-2 39-2 39 17h-3C36 2 12 2 12 17zM7 18h5v11H7zm29 0h5v11h-5zM14 19c0-14 20-14 20 0 0 12-5 17-10 17s-10-5-10-17zm2 0v4h16v-4z${COAT}`,
  bystander:
    "M24 8a11 12 0 1 0 .1 0zm-4 9a1.5 1.5 0 1 0 .1 0zm8 0a1.5 1.5 0 1 0 .1 0zm-4 7a2 2 0 1 0 .1 0zM7 48q0-13 12-14l5 4 5-4q12 1 12 14z",
  assassin:
    "M24 3C6 3 4 24 13 31v8h5v-4h3v4h6v-4h3v4h5v-8C44 24 42 3 24 3zM13 17l9 3c0 7-10 7-9-3zm22 0c1 10-9 10-9 3zm-11 8 3 6h-6zM15 41h18q0 6-9 6t-9-6z",
};

/** A shape for each identity, so that colour never stands alone. */
export const MARKS: Record<Identity, string> = {
  red: "M24 1l23 23-23 23L1 24z",
  blue: "M24 3a21 21 0 1 0 .1 0zm0 12a9 9 0 1 0 .1 0z",
  agent: "M24 3l23 40H1z",
  bystander: "M8 19h32v10H8z",
  assassin: "M10 2l14 14L38 2l8 8-14 14 14 14-8 8-14-14-14 14-8-8 14-14L2 10z",
};

function drawing(
  kind: string,
  paths: Record<Identity, string>,
): (props: { of: Identity }) => JSX.Element {
  return ({ of }) => (
    <svg class={kind} viewBox="0 0 48 48" aria-hidden="true">
      <path d={paths[of]} />
    </svg>
  );
}

export const Figure = drawing("figure", FIGURES);
export const Mark = drawing("mark", MARKS);
