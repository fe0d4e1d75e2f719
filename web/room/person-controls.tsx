import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Seat } from "../../worker/game/types.ts";
import type { PersonView } from "../../worker/protocol/view.ts";
import { CommandButton } from "../game/command-button.tsx";
import type { Texts } from "../locales/en/menu.ts";
import { t, textsOf } from "../locales/index.ts";
import { Ask } from "../ui/ask.tsx";
import { Button } from "../ui/button.tsx";
import { MannerButton } from "./computer-slots.ts";
import { useRoom } from "./room-context.tsx";
import { holderOf, stakesOf } from "./seat-stakes.ts";
import { maySit } from "./seats.tsx";

const menuTexts = textsOf<Texts>("menu");

/** A person's seat, as a list of those that they could be moved to. */
function SeatList({ person }: { person: PersonView }): JSX.Element {
  const say = menuTexts();
  const here = useRoom();
  const { room, isHost, act } = here;
  // While it is set, the list shows this seat; afterwards it shows the true one again.
  const [wanted, setWanted] = useState<{ seat: Seat | null; asking?: boolean } | null>(null);
  const open = (seat: Seat): boolean =>
    isHost
      ? !room.barred?.[person.id]?.includes(seat)
      : maySit(here, seat) && !holderOf(here, person, seat);
  const move = async (seat: Seat | null): Promise<void> => {
    setWanted({ seat });
    await act(isHost ? { type: "assign", person: person.id, seat } : { type: "sit", seat });
    setWanted(null);
  };
  // An arrow key is enough to choose from a list, so a move that costs something is asked first.
  const choose = (value: string): void => {
    const seat = room.seats.find((each) => each === value) ?? null;
    if (seat === person.seat) setWanted(null);
    else if (stakesOf(here, person, seat)) setWanted({ seat, asking: true });
    else move(seat);
  };
  return (
    <>
      <select
        aria-label={say.seatOf(person.name)}
        value={(wanted ?? person).seat ?? ""}
        onChange={(event) => choose(event.currentTarget.value)}
      >
        <option value="">{t.watching}</option>
        {room.seats
          .filter((seat) => seat === person.seat || open(seat))
          .map((seat) => (
            <option key={seat} value={seat}>
              {t.seats[seat]}
            </option>
          ))}
      </select>
      {wanted?.asking && (
        <Ask text={stakesOf(here, person, wanted.seat)}>
          <Button onPress={() => setWanted(null)}>{say.cancel}</Button>
          <Button onPress={() => move(wanted.seat)}>{say.changeSeat}</Button>
        </Ask>
      )}
    </>
  );
}

/** What the host can do about one person. Anybody else gets only their own seat. */
export function PersonControls({ person }: { person: PersonView }): JSX.Element {
  const say = menuTexts();
  const { room, you, isHost } = useRoom();
  const { id, seat, connected, computer } = person;
  const other = isHost && id !== you?.id;
  const heirs = room.people.filter(
    (each) => each.connected && !each.seat && seat && !room.barred?.[each.id]?.includes(seat),
  );
  return (
    <div class="controls">
      <SeatList person={person} />
      {other && computer && <MannerButton person={person} />}
      {other && !computer && (
        // It stays while they are away, or Remove would slide into its place.
        <CommandButton command={{ type: "make-host", person: id }} off={!connected}>
          {say.makeHost}
        </CommandButton>
      )}
      {other && (
        <CommandButton kind="danger" command={{ type: "remove", person: id }}>
          {t.remove}
        </CommandButton>
      )}
      {other && !connected && heirs.length > 0 && (
        <fieldset class="choice">
          <legend>{say.handSeat}</legend>
          <div class="controls">
            {heirs.map((heir) => (
              <CommandButton key={heir.id} command={{ type: "hand-seat", from: id, to: heir.id }}>
                {heir.name}
              </CommandButton>
            ))}
          </div>
        </fieldset>
      )}
    </div>
  );
}
