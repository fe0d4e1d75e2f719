/** A turn a day: whoever waits for an absent player gets a message to send them. */

import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { SITE } from "../../worker/content/site.ts";
import { capitals } from "../../worker/words/capitals.ts";
import { numberText } from "../game/narrate.ts";
import type { Texts } from "../locales/en/memory.ts";
import { listOf, textsOf } from "../locales/index.ts";
import { linkTo } from "../route.ts";
import { Button } from "../ui/button.tsx";
import { ShareLink } from "../ui/share-link.tsx";
import { Sheet } from "../ui/sheet.tsx";
import { NotifyCheck } from "./notify-check.tsx";
import { type Here, useRoom } from "./room-context.tsx";
import { closeSheet, opens } from "./sheets.tsx";
import "../styles/memory.css";

const memoryTexts = textsOf<Texts>("memory");

function absentees({ room, game }: Here): string[] {
  const seat = game?.awaited?.seat;
  return room.people.filter((each) => seat && each.seat === seat).map(({ name }) => name);
}

export function RemindButton(): JSX.Element | null {
  const say = memoryTexts();
  const [name, ...others] = absentees(useRoom());
  return name ? (
    <Button kind="tool remind" icon="chat" onPress={opens("remind")}>
      <span>{others.length ? say.remindAll : say.remind(name)}</span>
    </Button>
  ) : null;
}

export function RemindSheet(): JSX.Element {
  const say = memoryTexts();
  const here = useRoom();
  const { code, room, game } = here;
  const names = listOf(absentees(here));
  useEffect(() => {
    if (!names) closeSheet();
  }, [names]);
  const { word, number = null } = game?.clue ?? {};
  const clue =
    game && word && say.theClue(`${capitals(word, game.language)} ${numberText(number)}`.trim());
  const text = [say.reminder(names, room.name ?? SITE.name), clue].filter(Boolean).join(" ");
  return (
    <Sheet title={say.remind(names)} onClose={closeSheet}>
      <ShareLink link={linkTo(code)} message={{ text, copy: say.copy, copied: say.copied }} />
      <p>{say.remindHint}</p>
      <NotifyCheck />
    </Sheet>
  );
}
