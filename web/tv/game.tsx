import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import { SITE } from "../../worker/content/site.ts";
import { TEAMS } from "../../worker/game/types.ts";
import type { GameView } from "../../worker/protocol/view.ts";
import { Honours } from "../finale/honours.tsx";
import { useStage } from "../finale/stage.tsx";
import { finaleTexts } from "../finale/wording.ts";
import { Board } from "../game/board.tsx";
import { Mark } from "../game/figure.tsx";
import { fitOf } from "../game/fit-word.ts";
import { Hourglass } from "../game/hourglass.tsx";
import { resultOf } from "../game/narrate.ts";
import { Prompt, tintOf } from "../game/prompt.tsx";
import { Ticker } from "../game/ticker.tsx";
import { useCues } from "../game/use-cues.ts";
import { useRoom } from "../room/room-context.tsx";
import { Score } from "../room/seats.tsx";
import { linkTo } from "../route.ts";
import { Qr } from "../ui/qr.tsx";
import { Rail } from "./rail.tsx";
import { Tonight } from "./tonight.tsx";

/** A TV has nobody to switch between the keys, so it lays both side by side. */
function BothKeys({ game }: { game: GameView }): JSX.Element {
  return (
    <div class="tv-keys">
      {TEAMS.map((team, at) => (
        <div key={team} class={team}>
          <h2>{finaleTexts().keys[team]}</h2>
          <div style={{ "--columns": game.columns }}>
            {game.keys?.[at]?.map((identity, card) => (
              <i key={card} class={identity}>
                <Mark of={identity} />
              </i>
            ))}
          </div>
        </div>
      ))}
    </div>
  );
}

function Afterwards({ game, live }: { game: GameView; live: boolean }): JSX.Element {
  const { code } = useRoom();
  return (
    <>
      {useStage(game, live)}
      <div class="tv-after">
        <Honours game={game} live={live} />
        {game.traits.twoKeys ? <BothKeys game={game} /> : <Tonight most={6} />}
        <div class="tv-door">
          <Qr link={linkTo(code)} />
          <div>
            <b class="stamp">{code}</b>
            <Score />
          </div>
        </div>
      </div>
    </>
  );
}

/** `turning` is the card that has been guessed, and is not yet shown. */
export function TvGame({ game, turning }: { game: GameView; turning?: number }): JSX.Element {
  const { code, room, pointers } = useRoom();
  const live = useRef(!game.outcome).current;
  useCues(game, room.name ?? code);
  return (
    <main
      class={`tv tv-game ${tintOf(game)}`}
      style={{ "--headline": fitOf(resultOf(game)[0])["--length"] }}
      data-after={!!game.outcome}
      data-beat={turning !== undefined}
    >
      <Prompt game={game}>{game.clock && <Hourglass clock={game.clock} />}</Prompt>
      <Board
        game={game}
        keys={game.keys ?? []}
        pointers={pointers}
        people={room.people}
        stateOf={(card) => (card === turning ? "pending" : undefined)}
      />
      {game.outcome ? (
        <Afterwards game={game} live={live} />
      ) : (
        TEAMS.map((team) => <Rail key={team} game={game} team={team} />)
      )}
      <footer>
        <bdi>{room.name ?? SITE.name}</bdi>
        {!game.outcome && <Ticker game={game} />}
        <p>
          {location.host}/<b class="tv-code">{code}</b>
        </p>
      </footer>
    </main>
  );
}
