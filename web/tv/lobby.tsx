import type { JSX } from "preact";
import { SITE } from "../../worker/content/site.ts";
import type { Texts } from "../locales/en/tv.ts";
import { t, textsOf } from "../locales/index.ts";
import { obstacle, useRoom } from "../room/room-context.tsx";
import { Seats } from "../room/seats.tsx";
import { linkTo } from "../route.ts";
import { Qr } from "../ui/qr.tsx";
import { Tonight } from "./tonight.tsx";

const tvTexts = textsOf<Texts>("tv");

/** Beyond this many people in a seat, figures shrink to make room. */
const ROOMY = 3;

export function TvLobby(): JSX.Element {
  const say = tvTexts();
  const here = useRoom();
  const { code, room } = here;
  const [mode, line] = t.modes[room.settings.mode];
  const packed = [...room.seats, null].some(
    (seat) => room.people.filter((person) => person.seat === seat).length > ROOMY,
  );
  return (
    <main class="tv tv-lobby" data-packed={packed}>
      <h1>
        <bdi>{room.name ?? SITE.name}</bdi>
      </h1>
      <div class="paper">
        <h2>{say.scan}</h2>
        <Qr link={linkTo(code)} />
        <p>{say.orType(location.host)}</p>
        <b class="stamp">{code}</b>
      </div>
      <div class="tv-table">
        <h2>
          {mode} <small>{line}</small>
        </h2>
        <Seats most={6} />
        <Tonight most={6} />
        <p role="status">{room.people.length ? obstacle(here) : say.empty}</p>
      </div>
    </main>
  );
}
