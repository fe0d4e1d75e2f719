import type { JSX } from "preact";
import type { Texts } from "../locales/en/problem.ts";
import { textsOf } from "../locales/index.ts";
import { Button } from "../ui/button.tsx";
import { Slip } from "./name-screen.tsx";
import "../styles/pages.css";

const problemTexts = textsOf<Texts>("problem");

interface Props {
  /** Who is on this device, and whose link has been opened. */
  names: string[];
  onMove(): void;
  onStay(): void;
}

/** A move link has been opened on a device that somebody else is playing on. */
export function MoveHere({ names: [here = "", coming = ""], onMove, onStay }: Props): JSX.Element {
  const say = problemTexts();
  return (
    <Slip>
      <div class="stack problem" role="alert">
        <h1>{say.inUse(here)}</h1>
        <p>{say.staysAway(here, coming)}</p>
      </div>
      <Button kind="main" onPress={onMove}>
        {say.playAs(coming)}
      </Button>
      <Button onPress={onStay}>{say.stayAs(here)}</Button>
    </Slip>
  );
}
