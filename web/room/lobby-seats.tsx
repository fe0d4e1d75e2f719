import type { JSX } from "preact";
import { CommandButton } from "../game/command-button.tsx";
import type { Texts } from "../locales/en/setup.ts";
import { t, textsOf } from "../locales/index.ts";
import { Unasked } from "../ui/button.tsx";
import { lazy } from "../ui/lazy.tsx";
import { toast } from "../ui/toast.tsx";
import { dealWarning } from "./absences.ts";
import { useRoom } from "./room-context.tsx";
import { SeatCard, Watchers } from "./seats.tsx";

const setupTexts = textsOf<Texts>("setup");

const NextGame = lazy(async () => (await import("./next-game.tsx")).NextGame, "memory");

const SHARED = "shared-operative";

/** The table, and under it the bench: who has no seat, and the ways to change that. */
export function LobbySeats(): JSX.Element {
  const say = setupTexts();
  const { room, you, isHost } = useRoom();
  const { people, seats, settings } = room;
  // Until the sofa's tablet has sat down, a deal could hand it the key.
  const needsTablet =
    settings.spoken &&
    seats.includes(SHARED) &&
    !people.some((person) => person.tablet || (person.computer && person.seat === SHARED));
  const leftOut = dealWarning(room);
  const watches = people.some((person) => person.id === you?.id && person.watches);
  const company = people.filter((person) => !person.computer).length > 1;
  return (
    <section class="players" aria-labelledby="players">
      <h2 id="players" class="unseen">
        {t.players}
      </h2>
      <div class="seats">
        {seats.map((seat) => (
          <SeatCard key={seat} seat={seat}>
            {seat === SHARED && needsTablet && (
              <p class="row hint">
                {say.sofaHint}
                {you?.seat === SHARED && (
                  <CommandButton command={{ type: "sit", seat }}>{say.beTablet}</CommandButton>
                )}
              </p>
            )}
          </SeatCard>
        ))}
      </div>
      <div class="bench">
        <div>
          <Watchers />
        </div>
        <span class="row">
          <Unasked>
            {(company || you?.seat) && !watches && (
              <CommandButton kind="tool" command={{ type: "sit", seat: null }}>
                {say.watch}
              </CommandButton>
            )}
            {isHost && company && !needsTablet && (
              <CommandButton
                kind="tool"
                icon="dice"
                command={{ type: "deal-seats" }}
                onDone={() => leftOut && toast(leftOut)}
              >
                {say.dealSeats}
              </CommandButton>
            )}
          </Unasked>
        </span>
      </div>
      {room.games > 0 && <NextGame />}
    </section>
  );
}
