import type { ComponentChildren, JSX } from "preact";
import { useRef } from "preact/hooks";
import { ROLES } from "../../worker/game/seats.ts";
import type { Seat } from "../../worker/game/types.ts";
import { CommandButton } from "../game/command-button.tsx";
import { Figure, Mark } from "../game/figure.tsx";
import { t } from "../locales/index.ts";
import { MannerButton } from "./computer-slots.ts";
import { Names } from "./person.tsx";
import { type Here, useRoom } from "./room-context.tsx";

/** Whether the room would let this viewer into a seat, given that it has space. */
export function maySit({ room, game, you, isHost }: Here, seat: Seat): boolean {
  if (!you || room.barred?.[you.id]?.includes(seat)) return false;
  return (
    !game || !!game.outcome || ROLES[seat].key === null || isHost || (!!you.sworn && !you.seat)
  );
}

interface Props {
  seat: Seat;
  /** The most names to list. */
  most?: number;
  children?: ComponentChildren;
}

export function SeatCard({ seat, most, children }: Props): JSX.Element {
  const here = useRoom();
  const { room, game, you, isHost } = here;
  const { team, single, key } = ROLES[seat];
  const holders = room.people.filter((person) => person.seat === seat);
  const computer = holders.find((each) => each.computer);
  const full = single && holders.length > 0;
  // In play, a seat is offered to watchers, and to anybody if the game is waiting for it.
  const wanted = !game || game.outcome || !holders.length || !you?.seat;
  const doubleAgent = key !== null && team === game?.starter && !game.log.length;
  // Only `assign` gives a key in play. Anywhere else it could unseat whoever tapped first.
  const givesKey = isHost && game && !game.outcome && key !== null;
  const heading = useRef<HTMLHeadingElement>(null);
  // The button goes once it has worked, so the keyboard carries on from the seat's name.
  const onDone = (): void => heading.current?.focus({ preventScroll: true });
  return (
    <div
      class={`seat ${team ?? "agent"}`}
      data-seat={seat}
      data-mine={you?.seat === seat}
      data-empty={!holders.length}
    >
      <h3 ref={heading} tabIndex={-1}>
        <Mark of={team ?? "agent"} />
        {t.seats[seat]}
      </h3>
      {!game && <Figure of={team ?? "agent"} />}
      <Names people={holders} most={most} />
      {doubleAgent && <small class="double">{t.doubleAgent}</small>}
      {team && game?.done?.includes(team) && <small>{t.sideDone}</small>}
      {children}
      <div class="row">
        {you && you.seat !== seat && !full && wanted && maySit(here, seat) && (
          <CommandButton
            kind="solid"
            label={`${t.sit}: ${t.seats[seat]}`}
            command={givesKey ? { type: "assign", person: you.id, seat } : { type: "sit", seat }}
            onDone={onDone}
          >
            {t.sit}
          </CommandButton>
        )}
        {isHost && !game && computer && <MannerButton person={computer} />}
        {isHost && room.computers && !full && (game ? !holders.length : !computer) && (
          <CommandButton
            icon="computer"
            label={`${t.add} ${t.computer}: ${t.seats[seat]}`}
            command={{ type: "add-computer", seat }}
            onDone={onDone}
          >
            <span class="add">{t.addComputer}</span>
          </CommandButton>
        )}
      </div>
    </div>
  );
}

export function Watchers({ most }: { most?: number }): JSX.Element | null {
  const watchers = useRoom().room.people.filter((person) => !person.seat);
  if (!watchers.length) return null;
  return (
    <div class="watchers">
      <h3>{watchers.every((person) => person.watches) ? t.watching : t.unseated}</h3>
      <Names people={watchers} most={most} />
    </div>
  );
}

export function Score(): JSX.Element {
  const { series, score } = useRoom().room;
  const { won, lost } = score;
  return (
    <>
      {series && (
        <p class="score">{`${t.score}${t.colon} ${t.teams.red} ${series.red} – ${series.blue} ${t.teams.blue}`}</p>
      )}
      {won + lost > 0 && <p class="score">{t.together(won, lost)}</p>}
    </>
  );
}

/** The seats of the room's mode, who is in them, and who is watching: `most` names a list. */
export function Seats({ most }: { most?: number }): JSX.Element {
  const { room, game } = useRoom();
  if (room.solo && game) return <Names people={room.people} />;
  return (
    <>
      <div class="seats">
        {room.seats.map((seat) => (
          <SeatCard key={seat} seat={seat} most={most} />
        ))}
      </div>
      <Watchers most={most} />
      <Score />
    </>
  );
}
