import type { JSX } from "preact";
import type { GameView } from "../../worker/protocol/view.ts";
import { cardName } from "../game/card-name.ts";
import { Figure, Mark } from "../game/figure.tsx";
import { fitOf } from "../game/fit-word.ts";
import { useTable } from "../game/table.ts";
import { t } from "../locales/index.ts";
import { Portrait } from "../ui/portrait.tsx";
import { awardsOf } from "./awards.ts";
import { castOf, decidingMove } from "./story.ts";
import { finaleTexts, salute, wordsOf } from "./wording.ts";
import "../styles/finale.css";

/** What stays beside the key: the winners, the deciding card and the awards. */
export function Honours({ game, live }: { game: GameView; live: boolean }): JSX.Element | null {
  const say = finaleTexts();
  const { people } = useTable().room;
  const move = decidingMove(game);
  if (!move) return null;
  const greeting = salute(game, castOf(game, people));
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: on a low screen, the keyboard has to scroll it.
    <section class="honours" tabIndex={0} aria-label={say.honours} data-live={live}>
      <div class="salute">
        {greeting && <p>{greeting}</p>}
        <p class="decider">
          <small>{say.decidedBy}</small>
          <span class={`chip ${move.result}`} translate={false}>
            <Mark of={move.result} />
            <bdi>{cardName(game, move.card)}</bdi>
            <span class="unseen">, {t.identities[move.result]}</span>
          </span>
        </p>
      </div>
      <ul>
        {awardsOf(game, people).map((award, order) => {
          const { title, name, reason } = wordsOf(award, game);
          const { person, team } = award.to;
          return (
            <li key={award.kind} class={`award ${team ?? "agent"}`} style={{ "--order": order }}>
              <h2>{title}</h2>
              {person ? <Portrait of={person} /> : <Figure of={team ?? "agent"} />}
              <bdi style={fitOf(name)}>{name}</bdi>
              <p>{reason}</p>
            </li>
          );
        })}
      </ul>
    </section>
  );
}
