/** One-tap reactions: the tray that sends them, and the layer in which they float. */
import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Reaction } from "../../worker/protocol/messages.ts";
import { REACTIONS, type ReactionId } from "../../worker/protocol/reactions.ts";
import { useWide } from "../device/viewport.ts";
import type { Texts } from "../locales/en/people.ts";
import { showProblem } from "../locales/explain.tsx";
import { t, textsOf } from "../locales/index.ts";
import { Button } from "../ui/button.tsx";
import { Icon } from "../ui/icon.tsx";
import { Portrait } from "../ui/portrait.tsx";
import { toast } from "../ui/toast.tsx";
import { useRoom } from "./room-context.tsx";
import "../styles/reactions.css";

const peopleTexts = textsOf<Texts>("people");

/** As long as the animation in reactions.css. */
const FLOAT_MS = 3000;
const COLUMNS = 4;
const PLACES = 2 * COLUMNS;
const IDLE_MS = 6000;

/** The game in which this player was last told whom their reactions reach. */
let warnedIn = 0;

interface Floater extends Reaction {
  number: number;
  place: number;
}

/** A newcomer takes the first free place, from the edge inwards, or else that of the oldest. */
function withFloater(all: Floater[], reaction: Reaction, number: number): Floater[] {
  const kept = all.slice(1 - PLACES);
  let place = 0;
  while (kept.some((each) => each.place === place)) place++;
  return [...kept, { ...reaction, number, place }];
}

function Face({ of }: { of: ReactionId }): JSX.Element {
  return <i class="face" style={{ "--cell": REACTIONS.indexOf(of) }} />;
}

/** It lies over the top bar, so that it neither moves nor covers a card. */
export function ReactionTray({ onClose }: { onClose(): void }): JSX.Element {
  const say = peopleTexts();
  const { room, you, connection } = useRoom();
  const wide = useWide();
  const tray = useRef<HTMLFieldSetElement>(null);
  const [sent, setSent] = useState(0);
  useLayoutEffect(() => {
    const opener = document.activeElement as HTMLElement | null;
    const element = tray.current;
    element?.querySelector("button")?.focus();
    return () => element?.contains(document.activeElement) && opener?.focus();
  }, []);
  useEffect(() => {
    if (!you?.sworn || warnedIn === room.games) return;
    warnedIn = room.games;
    toast(say.sworn);
  }, [you?.sworn]);
  // On a narrow screen it hides the counts and the glass, so it does not stay unused.
  useEffect(() => {
    if (wide) return;
    const idle = setInterval(
      () => tray.current?.querySelector(":focus-visible") || onClose(),
      IDLE_MS,
    );
    return () => clearInterval(idle);
  }, [wide, sent]);
  const react = (reaction: ReactionId): void => {
    setSent(sent + 1);
    // Drumming on a button is no mistake: those past the limit just do not float.
    connection.send({ type: "react", reaction }).then((problem) => {
      if (problem && problem.code !== "too-fast") showProblem(problem);
    });
  };
  return (
    <fieldset
      ref={tray}
      class="tray"
      aria-label={say.tray}
      onKeyDown={({ key }) => key === "Escape" && onClose()}
    >
      {REACTIONS.map((reaction) => (
        <Button
          key={reaction}
          kind="bare"
          label={say.reactions[reaction]}
          // One that waited for the connection would come long after its moment.
          off={connection.state.value.status !== "open"}
          onPress={() => react(reaction)}
        >
          <Face of={reaction} />
        </Button>
      ))}
      <Button kind="bare" icon="close" label={t.close} onPress={onClose} />
    </fieldset>
  );
}

/** Nothing here takes a tap. A crowd's oldest reactions make way, so that the words stay legible. */
export function Floaters(): JSX.Element {
  const say = peopleTexts();
  const { room, connection } = useRoom();
  const [afloat, setAfloat] = useState<Floater[]>([]);
  useLayoutEffect(() => {
    let last: Reaction | undefined;
    let count = 0;
    const launch = (): void => {
      const { reaction } = connection.state.value;
      if (!reaction || reaction === last) return;
      last = reaction;
      const number = count++;
      setAfloat((all) => withFloater(all, reaction, number));
      setTimeout(() => setAfloat((all) => all.filter((each) => each.number !== number)), FLOAT_MS);
    };
    launch();
    return connection.state.watch(launch);
  }, [connection]);
  return (
    <div class="floaters" aria-live="polite">
      {afloat.map(({ number, place, by, reaction, sworn }) => {
        const person = room.people.find(({ id }) => id === by);
        return (
          <p
            key={number}
            class="floater"
            style={{ "--column": place % COLUMNS, "--row": Math.floor(place / COLUMNS) }}
          >
            <Face of={reaction} />
            <span>
              <Portrait of={person} />
              <bdi>{person?.name}</bdi>
              {sworn && <Icon name="eye" />}
            </span>
            <span class="unseen">{say.reactions[reaction]}</span>
          </p>
        );
      })}
    </div>
  );
}
