import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import type { Faces, Identity, Language } from "../../worker/game/types.ts";
import type { CardView, PersonView } from "../../worker/protocol/view.ts";
import { listOf, t } from "../locales/index.ts";
import { lazy } from "../ui/lazy.tsx";
import { Portrait } from "../ui/portrait.tsx";
import { pictureNamer, placeOf } from "./card-name.ts";
import { CardWord } from "./card-word.tsx";
import { Figure, Mark } from "./figure.tsx";
import { fitOf } from "./fit-word.ts";

export interface CardProps {
  card: CardView;
  /** Where it lies, if it is on a board. */
  index?: number;
  columns?: number;
  /** That of its word. With none, it is the interface's. */
  language?: Language;
  faces?: Faces;
  /** What the keys in sight say about it. */
  hints: Identity[];
  pointers?: PersonView[];
  open?: boolean;
  picked?: boolean;
  /** `pending` is a guess on its way; `flagged` is the card that a clue looks like. */
  state?: "pending" | "flagged" | "meant";
  tabbable?: boolean;
  onPress?(): void;
  onFocus?(): void;
}

const Picture = lazy(async () => (await import("./picture.tsx")).Picture, "pictures");

/** With both keys of Two keys in sight, a card takes the look that matters most. */
export const lookOf = (hints: Identity[]): Identity | undefined =>
  (["agent", "assassin"] as const).find((each) => hints.includes(each)) ?? hints[0];

export function Card(props: CardProps): JSX.Element {
  const { card, index = 0, columns, hints, pointers = [], open, picked } = props;
  const { word, translation, identity, missed = [] } = card;
  const picture = props.faces === "pictures";
  const language = picture ? undefined : props.language;
  const place = picture && columns ? placeOf(index, columns) : undefined;
  const look = identity ?? lookOf(hints);
  // Only a change that happens before our eyes is animated.
  const first = useRef({ look, identity });
  const changed = first.current.look !== look || first.current.identity !== identity;
  const names = pointers.map(({ name }) => name);
  const label = [
    place,
    picture ? pictureNamer.value?.nameOf(word) : word,
    translation,
    ...(identity ? [t.identities[identity], t.covered] : hints.map((hint) => t.identities[hint])),
    ...missed.map(t.missedOn),
    pointers.length > 0 && t.pointedBy(listOf(names)),
  ];
  return (
    <button
      type="button"
      class={`card ${look ?? ""} ${identity ? "covered" : look ? "keyed" : ""}`}
      style={{
        ...fitOf(word),
        "--order": columns && (index % columns) + Math.floor(index / columns),
      }}
      lang={language}
      translate={false}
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
      {picture ? (
        <Picture word={word} place={place} />
      ) : (
        <CardWord word={word} language={language} />
      )}
      {translation && (
        <bdi class="translation" lang="">
          {translation}
        </bdi>
      )}
      {pointers.length > 0 && (
        // A badge that the label already describes. The word stays the button's only text.
        <span
          class="pointers"
          data-names={(pointers.length > 1 ? `${pointers.length} · ` : "") + names.join(", ")}
        >
          {pointers.slice(0, 3).map((person) => (
            <Portrait key={person.id} of={person} />
          ))}
        </span>
      )}
    </button>
  );
}
