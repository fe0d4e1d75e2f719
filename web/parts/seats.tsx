import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import { ROLES } from "../../worker/game/seats.ts";
import type { Seat } from "../../worker/game/types.ts";
import { t } from "../i18n/index.ts";
import { useRoom } from "../net/room-context.ts";
import { Button } from "./button.tsx";
import { Figure, Mark } from "./figure.tsx";
import { Names } from "./names.tsx";

function SeatCard({ seat, most }: { seat: Seat; most?: number }): JSX.Element {
  const { room, game, you, isHost, act } = useRoom();
  const { team, single, key } = ROLES[seat];
  const live = game && !game.outcome;
  const holders = room.people.filter((person) => person.seat === seat);
  const full = single && holders.length > 0;
  // In play, a seat is offered to watchers, and to anybody if the game is waiting for it.
  const wanted = !live || !holders.length || !you?.seat;
  const mayTake = !live || (key === null ? !you?.sworn : isHost);
  const mayAdd =
    isHost && !full && room.settings.words === "deck" && !holders.some((each) => each.computer);
  const heading = useRef<HTMLHeadingElement>(null);
  // The button goes once it has worked, so the keyboard carries on from the seat's name.
  const fill = async (draft: Parameters<typeof act>[0]): Promise<void> => {
    if (await act(draft)) heading.current?.focus({ preventScroll: true });
  };
  return (
    <div class={`seat ${team ?? "agent"}`} data-seat={seat} data-mine={you?.seat === seat}>
      <h3 ref={heading} tabIndex={-1}>
        <Mark of={team ?? "agent"} />
        {t.seats[seat]}
      </h3>
      {!game && <Figure of={team ?? "agent"} />}
      <Names people={holders} most={most} />
      {key !== null && team === game?.starter && <small class="double">{t.doubleAgent}</small>}
      {team && game?.done?.includes(team) && <small>{t.sideDone}</small>}
      <div class="row">
        {you && you.seat !== seat && !full && wanted && mayTake && (
          <Button
            kind="solid"
            label={`${t.sit}: ${t.seats[seat]}`}
            onPress={() =>
              fill(isHost ? { type: "assign", person: you.id, seat } : { type: "sit", seat })
            }
          >
            {t.sit}
          </Button>
        )}
        {mayAdd && (!game || !holders.length) && (
          <Button
            icon="plus"
            label={`${t.add} ${t.addComputer}: ${t.seats[seat]}`}
            onPress={() => fill({ type: "add-computer", seat })}
          >
            {t.addComputer}
          </Button>
        )}
      </div>
    </div>
  );
}

/** The seats of the room's mode, who is in them, and who is watching: `most` names a list. */
export function Seats({ most }: { most?: number }): JSX.Element {
  const { room } = useRoom();
  const { red, blue, won, lost } = room.score;
  const watchers = room.people.filter((person) => !person.seat);
  return (
    <>
      <div class="seats">
        {room.seats.map((seat) => (
          <SeatCard key={seat} seat={seat} most={most} />
        ))}
      </div>
      {watchers.length > 0 && (
        <div class="watchers">
          <h3>{t.watching}</h3>
          <Names people={watchers} most={most} />
        </div>
      )}
      {red + blue > 0 && (
        <p class="score">{`${t.score}: ${t.teams.red} ${red} – ${blue} ${t.teams.blue}`}</p>
      )}
      {won + lost > 0 && <p class="score">{t.together(won, lost)}</p>}
    </>
  );
}
