import type { JSX } from "preact";
import type { PersonView } from "../../worker/protocol/view.ts";
import { t } from "../i18n/index.ts";
import { useRoom } from "../net/room-context.ts";
import { Button } from "./button.tsx";
import { Person } from "./person.tsx";

/** A longer list than this is set small, with several names to a line. */
const CROWD = 4;

export function Names({ people, most }: { people: PersonView[]; most?: number }): JSX.Element {
  const { game, isHost, act } = useRoom();
  const shown = people.slice(0, most);
  return (
    <ul class={people.length > CROWD ? "crowd" : undefined}>
      {shown.map((person) => (
        <Person key={person.id} person={person}>
          {isHost && person.computer && !game && (
            <Button
              kind="bare"
              icon="close"
              label={`${t.remove} ${person.name}`}
              onPress={() => act({ type: "remove", person: person.id })}
            />
          )}
        </Person>
      ))}
      {shown.length < people.length && <li>+{people.length - shown.length}</li>}
    </ul>
  );
}
