import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import type { Identity } from "../../worker/game/types.ts";
import type { CardView } from "../../worker/protocol/view.ts";
import { listOf, t } from "../i18n/index.ts";
import { Figure, Mark } from "../parts/figure.tsx";
import { emsFor, linesFor } from "./fit-word.ts";

export interface CardProps {
  card: CardView;
  index: number;
  /** What the keys in sight say about it. */
  hints: Identity[];
  pointers?: string[];
  open?: boolean;
  picked?: boolean;
  /** `pending` is a guess on its way; `flagged` is the card that a clue looks like. */
  state?: "pending" | "flagged" | "meant";
  tabbable?: boolean;
  onPress?(): void;
  onFocus?(): void;
}

/** With both keys of Two keys in sight, a card takes the look that matters most. */
const PRECEDENCE: Identity[] = ["agent", "assassin"];

export function Card(props: CardProps): JSX.Element {
  const { card, index, hints, pointers = [], open, picked } = props;
  const { word, identity, missed = [] } = card;
  const look = identity ?? PRECEDENCE.find((each) => hints.includes(each)) ?? hints[0];
  // Only a change that happens before our eyes is animated.
  const first = useRef({ look, identity });
  const changed = first.current.look !== look || first.current.identity !== identity;
  const label = [
    word,
    ...(identity ? [t.identities[identity], t.covered] : hints.map((hint) => t.identities[hint])),
    ...missed.map(t.missedOn),
    pointers.length > 0 && t.pointedBy(listOf(pointers)),
  ];
  return (
    <button
      type="button"
      class={`card ${look ?? ""} ${identity ? "covered" : look ? "keyed" : ""}`}
      style={{
        "--ems": emsFor(word),
        "--lines": linesFor(word),
        "--order": (index % 5) + Math.floor(index / 5),
      }}
      data-changed={changed}
      data-state={props.state}
      tabIndex={props.tabbable ? 0 : -1}
      aria-label={label.filter(Boolean).join(", ")}
      aria-disabled={!open}
      aria-pressed={open ? picked : undefined}
      onClick={open ? props.onPress : undefined}
      onFocus={props.onFocus}
    >
      {identity && <Figure of={identity} />}
      <span class="marks">
        {(identity ? [identity] : hints).map((each, key) => (
          <Mark key={key} of={each} />
        ))}
      </span>
      {missed.map((team) => (
        <span key={team} class={`missed ${team}`}>
          <Mark of={team} />
          <Figure of="bystander" />
        </span>
      ))}
      <bdi class="word">{word}</bdi>
      {pointers.length > 0 && (
        // A badge that the label already describes. The word stays the button's only text.
        <span
          class="pointers"
          data-names={(pointers.length > 1 ? `${pointers.length} · ` : "") + pointers.join(", ")}
        />
      )}
    </button>
  );
}
