import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { BOARD_SIZE } from "../../worker/game/types.ts";
import { LIMITS } from "../../worker/protocol/limits.ts";
import type { Best, Period, Standings } from "../../worker/protocol/standings.ts";
import { dayOf } from "../locales/day.ts";
import type { Texts } from "../locales/en/standings.ts";
import { Explanation } from "../locales/explain.tsx";
import { listOf, locale, t, textsOf } from "../locales/index.ts";
import { useApi } from "../net/api.ts";
import { Button } from "../ui/button.tsx";
import { Choice } from "../ui/choice.tsx";
import { Icon } from "../ui/icon.tsx";
import { Portrait } from "../ui/portrait.tsx";
import { Sheet } from "../ui/sheet.tsx";
import { useRoom } from "./room-context.tsx";
import { closeSheet, opens } from "./sheets.tsx";
import "../styles/sheets.css";
import "../styles/standings.css";

const standingsTexts = textsOf<Texts>("standings");

function Table({ people }: Period): JSX.Element {
  const say = standingsTexts();
  const { room, you } = useRoom();
  const most = people[0]?.wins ?? 0;
  // A star that everybody has says nothing.
  const stars = people.some(({ wins }) => wins < most);
  const tenths = { minimumFractionDigits: 1, maximumFractionDigits: 1 };
  return (
    <table>
      <thead>
        <tr>
          {[say.player, say.wins, say.led, say.found, say.assassins].map((heading) => (
            <th key={heading} scope="col">
              {heading}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {people.map(({ id, name, games, wins, led, ledWins, clues, found, assassins }) => (
          <tr key={id} data-mine={id === you?.id}>
            <th scope="row">
              <span class="row">
                <Portrait of={room.people.find((person) => person.id === id)} />
                <span>
                  <bdi>{name}</bdi> {stars && wins === most && <Icon name="star" />}
                </span>
              </span>
            </th>
            <td>{say.outOf(wins, games)}</td>
            <td>{led ? say.outOf(ledWins, led) : "–"}</td>
            <td>{clues ? (found / clues).toLocaleString(locale.value, tenths) : "–"}</td>
            <td>{assassins || "–"}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

function BestResult({ mode, cards, score = 0, turns, names, endedAt }: Best): JSX.Element {
  const say = standingsTexts();
  return (
    <li class="row">
      <b class="stamp">{turns ? say.turns(turns) : say.points(score)}</b>
      <span>
        {t.modes[mode][0]}
        {cards < BOARD_SIZE && `, ${say.shortBoard}`}
        <small>{`${listOf(names)} · ${dayOf(endedAt)}`}</small>
      </span>
    </li>
  );
}

function Periods({ now, season, night, all }: Standings): JSX.Element {
  const say = standingsTexts();
  const isTonight = !!night && now - night.to < LIMITS.nightGapMs;
  const [latest, setLatest] = useState(isTonight);
  const period = latest ? night : all;
  if (!period || !night) return <p>{say.none}</p>;
  return (
    <>
      <Choice
        label={say.period}
        options={[
          [true, isTonight ? say.tonight : dayOf(night.from)],
          [false, season > 1 ? say.season(season) : say.allTime],
        ]}
        value={latest}
        onChange={setLatest}
      />
      <div class="paper">
        <Table {...period} />
        <small>{say.played(period.games, dayOf(period.from))}</small>
        {period.bests.length > 0 && (
          <>
            <h3>{say.bests}</h3>
            <ul class="stack">
              {period.bests.map((best) => (
                <BestResult key={`${best.mode}${best.cards}`} {...best} />
              ))}
            </ul>
          </>
        )}
      </div>
    </>
  );
}

export function StandingsSheet(): JSX.Element {
  const say = standingsTexts();
  const { code, room, game, you, isHost, act } = useRoom();
  // The score changes with each game that counts, and with a new season.
  const { value, problem } = useApi<Standings>(`/${code}/standings`, JSON.stringify(room.score));
  return (
    <Sheet kind="standings" title={say.title} onClose={closeSheet}>
      {value ? (
        <Periods {...value} />
      ) : (
        <p>{problem ? <Explanation problem={problem} /> : t.connecting}</p>
      )}
      <div class="menu">
        <Button onPress={opens("games")}>{say.games}</Button>
        {isHost && value?.all && (!game || game.outcome) && (
          <Button
            kind="danger"
            confirm={say.newSeasonWarning}
            onPress={() => act({ type: "new-season" })}
          >
            {say.newSeason}
          </Button>
        )}
      </div>
      {isHost && !you?.sworn && !room.name && (
        <Button kind="tool" onPress={opens("name")}>
          {say.keep}
        </Button>
      )}
    </Sheet>
  );
}
