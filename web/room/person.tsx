import type { ComponentChildren, JSX } from "preact";
import type { PersonView } from "../../worker/protocol/view.ts";
import { t } from "../locales/index.ts";
import { Button } from "../ui/button.tsx";
import { Portrait } from "../ui/portrait.tsx";
import { useRoom } from "./room-context.tsx";
import { opens } from "./sheets.tsx";

export function Person({
  person,
  children,
}: {
  person: PersonView;
  children?: ComponentChildren;
}): JSX.Element {
  const { room, game, you } = useRoom();
  const notes = [
    person.id === you?.id && t.you,
    person.id === room.host && t.host,
    person.tablet && t.tablet,
    !person.connected && t.away,
  ].filter(Boolean);
  return (
    <li class="person" data-away={!person.connected}>
      {person.id === you?.id && !game ? (
        <Button kind="bare own" label={t.figure} onPress={opens("figure")}>
          <Portrait of={person} />
        </Button>
      ) : (
        <Portrait of={person} />
      )}
      <span>
        <bdi>{person.name}</bdi> {person.computer && <span class="unseen">{t.computer} </span>}
        <small>{notes.join(" · ")}</small>
      </span>
      {children}
    </li>
  );
}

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
