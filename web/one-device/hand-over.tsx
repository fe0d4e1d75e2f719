import type { JSX } from "preact";
import type { GameView } from "../../worker/protocol/view.ts";
import { Card } from "../game/card.tsx";
import { Figure } from "../game/figure.tsx";
import type { Texts } from "../locales/en/one-device.ts";
import { textsOf } from "../locales/index.ts";
import { Button, Unasked } from "../ui/button.tsx";

const deviceTexts = textsOf<Texts>("one-device");

interface Props {
  game: GameView;
  onReady(): void;
  /** Set while the guess that ended the turn can be taken back. */
  onUndo?(): void;
}

/** Between roles. It says in pictures too what comes next, for those who do not read yet. */
export function HandOver({ game, onReady, onUndo }: Props): JSX.Element {
  const say = deviceTexts();
  const team = game.team ?? "red";
  const guessers = game.phase === "guess";
  const count = typeof game.clue?.number === "number" ? game.clue.number : 0;
  const last = game.log.at(-1);
  const turned = !guessers && last?.type === "guess" && game.cards[last.card];
  return (
    <main class={`hand-over ${team}`}>
      {turned && (
        <section class="turned" aria-label={say.lastCard}>
          <div inert>
            <Card card={turned} language={game.language} faces={game.faces} hints={[]} />
          </div>
          <p>
            {
              say.found[
                last.result === "bystander" ? "bystander" : last.result === "red" ? "red" : "blue"
              ]
            }
          </p>
          {onUndo && (
            <Button icon="undo" confirm onPress={onUndo}>
              {say.undo}
            </Button>
          )}
        </section>
      )}
      <div class="wanted" style={{ "--count": Math.min(count || 1, 5) }}>
        {Array.from({ length: count || 1 }, (_, at) => (
          <Figure key={at} of={team} />
        ))}
      </div>
      <div role="status">
        <h1>{guessers ? say.toGuessers[team] : say.toSpymaster[team]}</h1>
        <p>{guessers ? say.find(count) : say.lookAway}</p>
      </div>
      <Unasked>
        <Button kind="main" onPress={onReady}>
          {guessers ? say.guessersReady : say.spymasterReady}
        </Button>
      </Unasked>
    </main>
  );
}
