import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Key } from "../../worker/game/types.ts";
import type { GameView, PersonView, Pointer } from "../../worker/protocol/view.ts";
import { t } from "../locales/index.ts";
import { Card, type CardProps } from "./card.tsx";

interface Props {
  game: Pick<GameView, "cards" | "columns" | "faces" | "language"> & { outcome?: unknown };
  keys: Key[];
  pointers?: Pointer[];
  people?: PersonView[];
  /** The cards that may be tapped. The board holds no rules of its own. */
  choices?: number[];
  picked?: number[];
  stateOf?(card: number): CardProps["state"];
  onPress?(card: number): void;
}

/** One stop for the Tab key; the arrow keys move between cards. */
export function Board({
  game,
  keys,
  pointers = [],
  people = [],
  choices,
  picked,
  stateOf,
  onPress,
}: Props): JSX.Element {
  const [focused, setFocused] = useState(0);
  const { columns, language, faces } = game;
  const move = (event: KeyboardEvent): void => {
    const step = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -columns, ArrowDown: columns }[event.key];
    if (!step) return;
    event.preventDefault();
    const cards = [...(event.currentTarget as HTMLElement).children] as HTMLElement[];
    cards[cards.indexOf(event.target as HTMLElement) + step]?.focus();
  };
  const pointingAt = (card: number): PersonView[] =>
    people.filter(({ id }) => pointers.some(({ by, cards }) => by === id && cards.includes(card)));
  return (
    <fieldset
      class="board"
      aria-label={t.board}
      style={{ "--columns": columns }}
      data-over={!!game.outcome}
      onKeyDown={move}
    >
      {game.cards.map((card, index) => (
        <Card
          key={card.word}
          card={card}
          index={index}
          columns={columns}
          language={language}
          faces={faces}
          hints={keys.flatMap((key) => key[index] ?? [])}
          pointers={pointingAt(index)}
          open={!!choices?.includes(index)}
          picked={!!picked?.includes(index)}
          state={stateOf?.(index)}
          tabbable={index === Math.min(focused, game.cards.length - 1)}
          onPress={() => onPress?.(index)}
          onFocus={() => setFocused(index)}
        />
      ))}
    </fieldset>
  );
}
