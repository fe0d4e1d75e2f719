import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { CommandButton } from "../game/command-button.tsx";
import type { Texts } from "../locales/en/replace.ts";
import { t, textsOf } from "../locales/index.ts";
import { Button, Unasked } from "../ui/button.tsx";
import { Sheet } from "../ui/sheet.tsx";
import { useRoom } from "./room-context.tsx";
import { stakesOf } from "./seat-stakes.ts";
import { closeSheet } from "./sheets.tsx";
import "../styles/sheets.css";

const replaceTexts = textsOf<Texts>("replace");

/** The host fills the seat that the game waits for. It closes once the wait is over. */
export function Replace(): JSX.Element | null {
  const say = replaceTexts();
  const here = useRoom();
  const { room, game, act } = here;
  const { seat: wanted, standIns = [] } = game?.awaited ?? {};
  const [seat] = useState(wanted);
  const over = !seat || seat !== wanted;
  useEffect(() => {
    if (over) closeSheet();
  }, [over]);
  if (over) return null;
  // Watchers come first: moving a player may only leave another seat empty.
  const people = room.people
    .filter(({ id }) => standIns.includes(id))
    .sort((a, b) => Number(!!a.seat) - Number(!!b.seat));
  return (
    <Sheet title={t.seats[seat]} onClose={closeSheet}>
      <p>{people.length || room.computers ? say.who : say.nobody}</p>
      <div class="menu">
        <Unasked arrangement={standIns.join()}>
          {room.computers && (
            <CommandButton icon="computer" command={{ type: "add-computer", seat }}>
              {say.computer}
            </CommandButton>
          )}
          {people.map((person) => (
            <Button
              key={person.id}
              confirm={stakesOf(here, person, seat)}
              onPress={() => act({ type: "assign", person: person.id, seat })}
            >
              {person.name} <small>{person.seat ? t.seats[person.seat] : t.watching}</small>
            </Button>
          ))}
        </Unasked>
      </div>
    </Sheet>
  );
}
