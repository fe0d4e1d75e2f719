import type { ComponentChildren, JSX } from "preact";
import type { PersonView } from "../../worker/protocol/view.ts";
import { t } from "../i18n/index.ts";
import { useRoom } from "../net/room-context.ts";
import { Icon } from "./icon.tsx";

export function Person({
  person,
  children,
}: {
  person: PersonView;
  children?: ComponentChildren;
}): JSX.Element {
  const { room, you } = useRoom();
  const notes = [
    person.id === you?.id && t.you,
    person.id === room.host && t.host,
    person.computer && t.computer,
    !person.connected && t.away,
  ].filter(Boolean);
  return (
    <li class="person" data-away={!person.connected}>
      {person.computer ? <Icon name="computer" /> : <i class="dot" />}
      <span>
        <bdi>{person.name}</bdi> <small>{notes.join(" · ")}</small>
      </span>
      {children}
    </li>
  );
}
