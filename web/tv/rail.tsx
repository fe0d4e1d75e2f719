import type { JSX } from "preact";
import { ROLES } from "../../worker/game/seats.ts";
import type { Team } from "../../worker/game/types.ts";
import type { GameView } from "../../worker/protocol/view.ts";
import { roundsOf } from "../finale/story.ts";
import { cardName } from "../game/card-name.ts";
import { Mark } from "../game/figure.tsx";
import { actingTeam, describe } from "../game/narrate.ts";
import { t } from "../locales/index.ts";
import { useRoom } from "../room/room-context.tsx";
import { SeatCard } from "../room/seats.tsx";

const MOST_NAMES = 3;

/** A team's agents left. Two keys has one count for both sides, so its turns go opposite. */
function Count({ game, team }: Props): JSX.Element {
  const { left, turnsLeft = 0 } = game;
  if ("agent" in left && team === "blue") {
    return <p class="tv-count turns">{t.turnsLeft(turnsLeft)}</p>;
  }
  const [identity, count] = "agent" in left ? (["agent", left.agent] as const) : [team, left[team]];
  const label = `${t.agentsLeft}, ${t.identities[identity]}: ${count}`;
  return (
    <p class={`tv-count ${identity}`} role="img" aria-label={label}>
      <Mark of={identity} />
      <b key={count} class="tv-number">
        {count}
      </b>
    </p>
  );
}

interface Props {
  game: GameView;
  team: Team;
}

/** One team's side of the table: its count, its people, and its clues with what each found. */
export function Rail({ game, team }: Props): JSX.Element {
  const { seats, people } = useRoom().room;
  const own = seats.filter((seat) => (ROLES[seat].team ?? team) === team);
  const rounds = roundsOf(game, people).filter(({ clue }) => clue?.by.team === team);
  return (
    <div class={`tv-rail ${team}`} data-acting={actingTeam(game) === team}>
      <Count game={game} team={team} />
      {own.map((seat) => (
        <SeatCard key={seat} seat={seat} most={MOST_NAMES} />
      ))}
      <ol class="tv-clues" aria-label={t.log}>
        {rounds.reverse().map(({ clue, guesses }, ago) => (
          <li key={rounds.length - ago}>
            <bdi translate={false}>
              {clue && describe({ ...clue, type: "clue", by: null, team }, game)}
            </bdi>
            <span>
              {guesses.map(({ card, result }) => (
                <i
                  key={card}
                  class={result}
                  role="img"
                  aria-label={`${cardName(game, card)}: ${t.identities[result]}`}
                >
                  <Mark of={result} />
                </i>
              ))}
            </span>
          </li>
        ))}
      </ol>
    </div>
  );
}
