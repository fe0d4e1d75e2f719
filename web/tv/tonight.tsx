import type { JSX } from "preact";
import { LIMITS } from "../../worker/protocol/limits.ts";
import type { Standings } from "../../worker/protocol/standings.ts";
import type { Texts } from "../locales/en/standings.ts";
import { textsOf } from "../locales/index.ts";
import { useApi } from "../net/api.ts";
import { useRoom } from "../room/room-context.tsx";
import { Portrait } from "../ui/portrait.tsx";

const standingsTexts = textsOf<Texts>("standings");

/** The top of tonight's standings, once there are any. */
export function Tonight({ most }: { most: number }): JSX.Element | null {
  const say = standingsTexts();
  const { code, room } = useRoom();
  const { value } = useApi<Standings>(`/${code}/standings`, JSON.stringify(room.score));
  if (!value?.night || value.now - value.night.to >= LIMITS.nightGapMs) return null;
  const { people } = value.night;
  if (!people.length) return null;
  return (
    <section class="tonight" aria-label={say.title}>
      <h2>
        {say.tonight} <small>{say.wins}</small>
      </h2>
      <ol>
        {people.slice(0, most).map(({ id, name, wins, games }) => (
          <li key={id} data-first={wins > 0 && wins === people[0]?.wins}>
            <Portrait of={room.people.find((person) => person.id === id)} />
            <bdi>{name}</bdi>
            <b>{say.outOf(wins, games)}</b>
          </li>
        ))}
      </ol>
    </section>
  );
}
