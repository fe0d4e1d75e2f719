import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import type { Texts } from "../locales/en/menu.ts";
import { t, textsOf } from "../locales/index.ts";
import { Button } from "../ui/button.tsx";
import { Check } from "../ui/check.tsx";
import { Sheet } from "../ui/sheet.tsx";
import { Person } from "./person.tsx";
import { PersonControls } from "./person-controls.tsx";
import { useRoom } from "./room-context.tsx";
import { closeSheet } from "./sheets.tsx";
import { TakeOver } from "./take-over.tsx";
import "../styles/sheets.css";

const menuTexts = textsOf<Texts>("menu");

export function People(): JSX.Element {
  const say = menuTexts();
  const { room, you, isHost, act, send } = useRoom();
  // A host whose phone died silently looks connected until something wakes the room.
  useEffect(() => void (isHost || send({ type: "check" })), []);
  return (
    <Sheet title={t.players} onClose={closeSheet}>
      {isHost && (
        <Check
          label={say.lock}
          on={room.locked}
          onChange={(locked) => act({ type: "lock", locked })}
        />
      )}
      <ul class="roster">
        {room.people.map((person) => (
          <Person key={person.id} person={person}>
            {isHost || person.id === you?.id ? (
              <PersonControls person={person} />
            ) : (
              <small>{person.seat ? t.seats[person.seat] : t.watching}</small>
            )}
          </Person>
        ))}
      </ul>
      {isHost ? (
        room.computers &&
        room.vacant.map((seat) => (
          <Button key={seat} icon="computer" onPress={() => act({ type: "add-computer", seat })}>
            {`${t.add} ${t.computer}${t.colon} ${t.seats[seat]}`}
          </Button>
        ))
      ) : (
        <>
          {room.locked && <p>{say.locked}</p>}
          <small>{say.hostHint}</small>
          <TakeOver />
        </>
      )}
    </Sheet>
  );
}
