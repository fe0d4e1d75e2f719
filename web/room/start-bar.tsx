import type { JSX } from "preact";
import type { Texts } from "../locales/en/setup.ts";
import { t, textsOf } from "../locales/index.ts";
import { Button, Unasked } from "../ui/button.tsx";
import { startWarning } from "./absences.ts";
import { betterMode, countPlayers } from "./choose-mode.ts";
import { computersHaveList, UnknownWords } from "./computer-slots.ts";
import { obstacle, useRoom } from "./room-context.tsx";
import { TakeOver } from "./take-over.tsx";

const setupTexts = textsOf<Texts>("setup");

/** The host's Start, or for a guest what is awaited. */
export function StartBar(): JSX.Element {
  const say = setupTexts();
  const here = useRoom();
  const { room, you, isHost, act } = here;
  const waiting = obstacle(here);
  if (!isHost) {
    const settled = room.people.some(
      ({ id, seat, watches }) => id === you?.id && (seat || watches),
    );
    return (
      <footer>
        <TakeOver />
        <p class="awaited" role="status">
          {settled ? waiting : t.takeSeat}
        </p>
      </footer>
    );
  }
  const mode = betterMode(room);
  const warning = !waiting && startWarning(room);
  return (
    <footer aria-live="polite">
      {warning && <p class="awaited warning">{warning}</p>}
      {!waiting && !warning && computersHaveList(room) && <UnknownWords brief />}
      {waiting && mode && (
        <Unasked key={mode}>
          <Button kind="tool" onPress={() => act({ type: "settings", settings: { mode } })}>
            {say.better(countPlayers(room), t.modes[mode][0] ?? "")}
          </Button>
        </Unasked>
      )}
      <Button kind="main" off={!!waiting} confirm={warning} onPress={() => act({ type: "start" })}>
        {waiting ?? say.start}
      </Button>
    </footer>
  );
}
