import type { JSX } from "preact";
import { CommandButton } from "../game/command-button.tsx";
import type { Texts } from "../locales/en/memory.ts";
import { listOf, textsOf } from "../locales/index.ts";
import { Button } from "../ui/button.tsx";
import { toast } from "../ui/toast.tsx";
import { useRoom } from "./room-context.tsx";
import { Score } from "./seats.tsx";
import { opens } from "./sheets.tsx";
import "../styles/memory.css";

const memoryTexts = textsOf<Texts>("memory");

/** In the lobby of a room that has played: whose turn it is with the key, the score and the standings. */
export function NextGame(): JSX.Element {
  const say = memoryTexts();
  const { room, you } = useRoom();
  const next = room.people.filter(({ id }) => room.next?.includes(id));
  const contested = room.people.filter((each) => each.connected && !each.computer).length > 1;
  const shown = contested ? next : [];
  return (
    <div class="row next-game">
      <div>
        {shown.length > 0 && <p>{say.next(listOf(shown.map(({ name }) => name)))}</p>}
        <Score />
      </div>
      {shown.some(({ id, optedOut }) => id === you?.id && !optedOut) && (
        <CommandButton
          kind="tool"
          command={{ type: "opt-out", out: true }}
          onDone={() => toast(say.optedOut)}
        >
          {say.notMe}
        </CommandButton>
      )}
      <Button kind="tool" onPress={opens("standings")}>
        {say.standings}
      </Button>
    </div>
  );
}
