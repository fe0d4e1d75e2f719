import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { LIMITS } from "../../worker/protocol/limits.ts";
import type { Glance } from "../../worker/protocol/standings.ts";
import { forgetRoom } from "../device/rooms.ts";
import { recall } from "../device/storage.ts";
import { dayOf } from "../locales/day.ts";
import type { Texts } from "../locales/en/home.ts";
import { listOf, t, textsOf } from "../locales/index.ts";
import { type Answer, api } from "../net/api.ts";
import "../styles/recent-rooms.css";

const homeTexts = textsOf<Texts>("home");

const SHOWN = 6;
const PARTNERS = 2;

interface Visited {
  code: string;
  secret: string;
  at?: number;
}

function titleOf({ name, others }: Glance): string | undefined {
  const more = others.length - PARTNERS;
  const partners = more > 1 ? [...others.slice(0, PARTNERS), homeTexts().more(more)] : others;
  return name ?? (others.length ? homeTexts().playingWith(listOf(partners)) : undefined);
}

/** Rooms keep their places as answers come, so that none moves from under a finger. */
function RoomLink({ code, secret, at = 0 }: Visited): JSX.Element {
  const [{ value, problem }, setAnswer] = useState<Partial<Answer<Glance>>>({});
  const gone = problem?.code === "unknown-room";
  useEffect(() => {
    api<Glance>(`/${code}/glance`, { secret }).then(setAnswer);
  }, []);
  useEffect(() => {
    if (gone) forgetRoom(code);
  }, [gone]);
  const title = value && titleOf(value);
  // The stamp of a turn that is due says as much, and takes the room.
  const state = gone
    ? homeTexts().deleted
    : value?.playing && !value.yourTurn && homeTexts().inPlay;
  return (
    <a class="button" href={`/${code}`} data-turn={value?.yourTurn}>
      <span>
        <bdi>{title ?? code}</bdi>{" "}
        <small>{[title && code, dayOf(at), state].filter(Boolean).join(" · ")}</small>
      </span>
      {value?.yourTurn && <b class="stamp">{t.yourTurn}</b>}
    </a>
  );
}

/** This browser's rooms, at one request for each that is shown. */
export function RecentRooms(): JSX.Element | null {
  const [rooms] = useState(() =>
    (recall("rooms") ?? []).filter(({ at = 0 }) => Date.now() - at < LIMITS.namedRoomLifeMs),
  );
  const [shown, setShown] = useState(SHOWN);
  if (!rooms.length) return null;
  return (
    <nav class="recent" aria-label={homeTexts().recent}>
      <h2>{homeTexts().recent}</h2>
      {rooms.slice(0, shown).map((room) => (
        <RoomLink key={room.code} {...room} />
      ))}
      {shown < rooms.length && (
        <button type="button" class="bare" onClick={() => setShown(shown + SHOWN)}>
          {homeTexts().older}
        </button>
      )}
    </nav>
  );
}
