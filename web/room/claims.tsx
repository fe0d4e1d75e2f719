/** "That's me": saying it, waiting for the answer, and giving one. */
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { roleOf } from "../../worker/game/seats.ts";
import { isNumbered } from "../../worker/protocol/text.ts";
import type { PersonView } from "../../worker/protocol/view.ts";
import { recall, remember } from "../device/storage.ts";
import { CommandButton } from "../game/command-button.tsx";
import { useNow } from "../game/use-now.ts";
import type { Texts } from "../locales/en/memory.ts";
import { t, textsOf } from "../locales/index.ts";
import { Ask } from "../ui/ask.tsx";
import { Button } from "../ui/button.tsx";
import { Portrait } from "../ui/portrait.tsx";
import { Sheet } from "../ui/sheet.tsx";
import { type Here, useRoom } from "./room-context.tsx";
import { closeSheet } from "./sheets.tsx";
import "../styles/memory.css";

const memoryTexts = textsOf<Texts>("memory");

/** What the second tap is for, where taking this person's place shows a key. */
function keyWarning({ game }: Here, claimant: string, { seat }: PersonView): string | false {
  return !!game && !game.outcome && roleOf(seat).key !== null && memoryTexts().getsKey(claimant);
}

function ThatsMe({ person, onDone }: { person: PersonView; onDone?(): void }): JSX.Element {
  const here = useRoom();
  const say = memoryTexts();
  return (
    <Button
      label={`${say.thatsMe}: ${person.name}`}
      // Nobody else is asked about the host's own claim.
      confirm={here.isHost && (keyWarning(here, person.name, person) || say.merges(person.name))}
      onPress={async () => (await here.act({ type: "claim", person: person.id })) && onDone?.()}
    >
      {say.thatsMe}
    </Button>
  );
}

export function ClaimSheet(): JSX.Element {
  const say = memoryTexts();
  const absent = useRoom().room.people.filter((person) => !person.connected);
  return (
    <Sheet title={say.beenHere} onClose={closeSheet}>
      <p>{absent.length ? say.claimHint : say.nobodyAway}</p>
      <ul class="absent">
        {absent.map((person) => (
          <li key={person.id} class="row">
            <Portrait of={person} />
            <span>
              <bdi>{person.name}</bdi> <small>{person.seat && t.seats[person.seat]}</small>
            </span>
            <ThatsMe person={person} onDone={closeSheet} />
          </li>
        ))}
      </ul>
    </Sheet>
  );
}

/** Somebody who types their usual name again comes in as "Ana 2", and is asked. */
function Suggestion({ me }: { me: PersonView }): JSX.Element | null {
  const say = memoryTexts();
  const { code, room, you } = useRoom();
  const [refused, setRefused] = useState(recall("notMe"));
  const twin = room.people.find((each) => each.id < me.id && isNumbered(me.name, each.name));
  if (!twin || twin.connected || you?.sworn || refused === code) return null;
  const refuse = (): void => {
    remember("notMe", code);
    setRefused(code);
  };
  return (
    <Ask text={say.areYou(twin.name)}>
      <Button onPress={refuse}>{say.no}</Button>
      <ThatsMe person={twin} />
    </Ask>
  );
}

interface Props {
  claimant: PersonView;
  owner: PersonView;
  /** Until the absent host could be replaced. */
  seconds: number;
}

function Waiting({ claimant, owner, seconds }: Props): JSX.Element {
  const say = memoryTexts();
  const here = useRoom();
  const { room, isHost, act } = here;
  const declined = claimant.claim?.declined;
  const withdraw = (
    <CommandButton command={{ type: "claim", person: null }}>
      {declined ? t.close : say.cancel}
    </CommandButton>
  );
  const vouchers =
    owner.id === room.host &&
    room.people.some((each) => each.id < claimant.id && each.connected && !each.computer);
  if (declined) return <Ask text={say.declined(owner.name)}>{withdraw}</Ask>;
  if (isHost) {
    return (
      <Ask text={say.areYou(owner.name)}>
        {withdraw}
        <ThatsMe person={owner} />
      </Ask>
    );
  }
  if (room.takeOverAt === null) return <Ask text={say.waitHost(owner.name)}>{withdraw}</Ask>;
  if (seconds > 0) {
    // Not an alert, which a screen reader would repeat every second.
    return (
      <p class="ask">
        <span>{say.waitMinute(seconds)}</span>
        {withdraw}
      </p>
    );
  }
  if (vouchers) return <Ask text={say.waitPlayer(owner.name)}>{withdraw}</Ask>;
  const takeOver = async (): Promise<boolean> =>
    (await act({ type: "take-over" })) && act({ type: "claim", person: owner.id });
  return (
    <Ask text={say.noHost}>
      {withdraw}
      <Button confirm={keyWarning(here, owner.name, owner)} onPress={takeOver}>
        {say.takeOverAs(owner.name)}
      </Button>
    </Ask>
  );
}

function Question({ claimant, owner }: Omit<Props, "seconds">): JSX.Element {
  const say = memoryTexts();
  const here = useRoom();
  const answer = (allow: boolean) => () =>
    here.act({ type: "answer-claim", person: claimant.id, as: owner.id, allow });
  return (
    <Ask text={say.isIt(claimant.name, owner.name)}>
      <Button onPress={answer(false)}>{say.no}</Button>
      <Button confirm={keyWarning(here, claimant.name, owner)} onPress={answer(true)}>
        {say.yes}
      </Button>
    </Ask>
  );
}

/** One at a time: your own claim, then one that you can answer, then the room's guess at yours. */
function Claim(): JSX.Element | null {
  const { room, you, isHost } = useRoom();
  const seconds = Math.ceil(((room.takeOverAt ?? 0) - useNow(room.takeOverAt)) / 1000);
  const claims = room.people.flatMap((claimant) => {
    const owner = room.people.find(({ id }) => id === claimant.claim?.person);
    return owner ? [{ claimant, owner }] : [];
  });
  const me = room.people.find(({ id }) => id === you?.id);
  if (!me) return null;
  const mine = claims.find(({ claimant }) => claimant === me);
  // Somebody who has seen the key since asking could not withdraw it.
  if (mine && !you?.sworn) return <Waiting {...mine} seconds={seconds} />;
  const asked = claims.find(
    ({ claimant, owner }) =>
      !claimant.claim?.declined &&
      (isHost || (owner.id === room.host && me.id < claimant.id && seconds <= 0)),
  );
  return asked ? <Question {...asked} /> : <Suggestion me={me} />;
}

export function Claims(): JSX.Element {
  return (
    <div class="claims">
      <Claim />
    </div>
  );
}
