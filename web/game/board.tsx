import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Key } from "../../worker/game/types.ts";
import type { GameView, PersonView, Pointer } from "../../worker/protocol/view.ts";
import { t } from "../i18n/index.ts";
import { Card, type CardProps } from "./card.tsx";

interface Props {
  game: GameView;
  keys: Key[];
  pointers?: Pointer[];
  people?: PersonView[];
  /** The cards that may be tapped. The board holds no rules of its own. */
  choices?: number[];
  picked?: number[];
  stateOf?(card: number): CardProps["state"];
  onPress?(card: number): void;
}

const ARROWS: Record<string, number> = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -5, ArrowDown: 5 };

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
  const move = (event: KeyboardEvent): void => {
    const step = ARROWS[event.key];
    if (!step) return;
    event.preventDefault();
    const cards = [...(event.currentTarget as HTMLElement).children] as HTMLElement[];
    cards[cards.indexOf(event.target as HTMLElement) + step]?.focus();
  };
  const pointingAt = (card: number): string[] =>
    people
      .filter(({ id }) => pointers.some(({ by, cards }) => by === id && cards.includes(card)))
      .map(({ name }) => name);
  return (
    <fieldset class="board" aria-label={t.board} data-over={!!game.outcome} onKeyDown={move}>
      {game.cards.map((card, index) => (
        <Card
          key={card.word}
          card={card}
          index={index}
          hints={keys.flatMap((key) => key[index] ?? [])}
          pointers={pointingAt(index)}
          open={!!choices?.includes(index)}
          picked={!!picked?.includes(index)}
          state={stateOf?.(index)}
          tabbable={index === focused}
          onPress={() => onPress?.(index)}
          onFocus={() => setFocused(index)}
        />
      ))}
    </fieldset>
  );
}
