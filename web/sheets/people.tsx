import type { JSX } from "preact";
import { t } from "../i18n/index.ts";
import { menuTexts } from "../i18n/menu.ts";
import { useRoom } from "../net/room-context.ts";
import { Button } from "../parts/button.tsx";
import { Person } from "../parts/person.tsx";
import { Sheet } from "../parts/sheet.tsx";
import { Check } from "./check.tsx";
import { closeSheet } from "./open.ts";
import { PersonControls } from "./person-controls.tsx";
import "../styles/sheets.css";

export function People(): JSX.Element {
  const say = menuTexts();
  const { room, you, isHost, act } = useRoom();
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
        room.vacant.map((seat) => (
          <Button key={seat} icon="computer" onPress={() => act({ type: "add-computer", seat })}>
            {`${t.add} ${t.computer}: ${t.seats[seat]}`}
          </Button>
        ))
      ) : (
        <>
          {room.locked && <p>{say.locked}</p>}
          <small>{say.hostHint}</small>
          {/* Always offered: a host whose phone died silently still looks connected. */}
          <Button onPress={() => act({ type: "take-over" })}>{t.takeOver}</Button>
        </>
      )}
    </Sheet>
  );
}
