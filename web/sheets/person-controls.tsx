import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { roleOf } from "../../worker/game/seats.ts";
import type { Seat } from "../../worker/game/types.ts";
import type { PersonView } from "../../worker/protocol/view.ts";
import { t } from "../i18n/index.ts";
import { menuTexts } from "../i18n/menu.ts";
import { useRoom } from "../net/room-context.ts";
import { Button } from "../parts/button.tsx";

/** What the host can do about one person. Anybody else gets only their own seat. */
export function PersonControls({ person }: { person: PersonView }): JSX.Element {
  const say = menuTexts();
  const { room, game, you, isHost, act } = useRoom();
  // While it is set, the list shows this seat; afterwards it shows the true one again.
  const [wanted, setWanted] = useState<{ seat: Seat | null; asking?: boolean } | null>(null);
  const move = async (seat: Seat | null): Promise<void> => {
    setWanted({ seat });
    await act(isHost ? { type: "assign", person: person.id, seat } : { type: "sit", seat });
    setWanted(null);
  };
  const choose = (value: string): void => {
    const seat = room.seats.find((each) => each === value) ?? null;
    // A key, once shown, cannot be unseen.
    if (isHost && game && !game.outcome && roleOf(seat).key !== null)
      setWanted({ seat, asking: true });
    else move(seat);
  };
  const other = isHost && person.id !== you?.id;
  const heirs = room.people.filter((each) => each.connected && !each.computer && !each.seat);
  return (
    <div class="controls">
      <select
        aria-label={say.seatOf(person.name)}
        value={(wanted ?? person).seat ?? ""}
        onChange={(event) => choose(event.currentTarget.value)}
      >
        <option value="">{t.watching}</option>
        {room.seats.map((seat) => (
          <option key={seat} value={seat}>
            {t.seats[seat]}
          </option>
        ))}
      </select>
      {other && person.connected && !person.computer && (
        <Button onPress={() => act({ type: "make-host", person: person.id })}>
          {say.makeHost}
        </Button>
      )}
      {other && (
        <Button kind="danger" confirm onPress={() => act({ type: "remove", person: person.id })}>
          {t.remove}
        </Button>
      )}
      {wanted?.asking && (
        <p class="ask">
          <span role="alert">{say.keyWarning(person.name)}</span>
          <Button onPress={() => setWanted(null)}>{say.cancel}</Button>
          <Button onPress={() => move(wanted.seat)}>{say.giveKey}</Button>
        </p>
      )}
      {other && !person.connected && person.seat && heirs.length > 0 && (
        <fieldset class="choice">
          <legend>{say.handSeat}</legend>
          <div class="controls">
            {heirs.map(({ id, name }) => (
              <Button
                key={id}
                confirm
                onPress={() => act({ type: "hand-seat", from: person.id, to: id })}
              >
                {name}
              </Button>
            ))}
          </div>
        </fieldset>
      )}
    </div>
  );
}
