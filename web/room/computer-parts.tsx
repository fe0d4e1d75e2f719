/** What the lobby says and offers once a computer has a seat. */
import type { JSX } from "preact";
import type { PersonView } from "../../worker/protocol/view.ts";
import type { Texts } from "../locales/en/computers.ts";
import { textsOf } from "../locales/index.ts";
import { useApi } from "../net/api.ts";
import { Button, Unasked } from "../ui/button.tsx";
import { useRoom } from "./room-context.tsx";
import { opens } from "./sheets.tsx";

const computersTexts = textsOf<Texts>("computers");

export function MannerButton({ person }: { person: PersonView }): JSX.Element {
  const say = computersTexts();
  const { act } = useRoom();
  const { id, name, manner = "bold" } = person;
  const other = manner === "bold" ? "careful" : "bold";
  return (
    <Unasked>
      <Button
        label={say.manner(name, say.manners[manner])}
        onPress={() => act({ type: "set-manner", person: id, manner: other })}
      >
        {say.manners[manner]} <span aria-hidden="true">⇄</span>
      </Button>
    </Unasked>
  );
}

/** The Words sheet is long, so whoever opened it to see these words is taken to them. */
let sought = false;

function showIfSought(note: HTMLElement | null): void {
  if (!note || !sought) return;
  sought = false;
  note.scrollIntoView({ block: "center" });
}

function seek(): void {
  sought = true;
  opens("words")();
}

/** The words of the room's list that computers do not know. `brief` is a line that leads to them. */
export function UnknownWords({ brief }: { brief?: boolean }): JSX.Element | null {
  const say = computersTexts();
  const { code, room } = useRoom();
  const { language } = room.settings;
  const version = `${language} ${room.list?.checksum}`;
  const words = useApi<{ words: string[] }>(`/${code}/unknown-words`, version).value?.words;
  if (!words) return null;
  if (!words.length) return brief ? null : <small>{say.allKnown}</small>;
  return brief ? (
    <Unasked>
      <Button kind="tool" icon="computer" onPress={seek}>
        {say.unknown(words.length)}
      </Button>
    </Unasked>
  ) : (
    <p role="note" ref={showIfSought}>
      {say.unknown(words.length)}. {say.cannot}{" "}
      <b lang={language} translate={false}>
        {words.join(", ")}
      </b>
    </p>
  );
}
