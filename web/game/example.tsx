import type { JSX } from "preact";
import type { Identity } from "../../worker/game/types.ts";
import type { Texts } from "../locales/en/example.ts";
import { textsOf } from "../locales/index.ts";
import { Card } from "./card.tsx";

/** The words of the worked example. The first two are the ones that its clue means. */
export const example = textsOf<Texts>("example");

const KEY: Identity[] = ["red", "red", "blue", "bystander", "blue", "assassin"];

interface Props {
  /** How many cards, from the first, are covered. */
  covered: number;
  keyed?: boolean;
}

/** A few cards as a picture: the text around it says what it shows. */
export function Example({ covered, keyed }: Props): JSX.Element {
  return (
    <div class="example" inert>
      {KEY.map((identity, index) => (
        <Card
          key={example().words[index]}
          card={{
            word: example().words[index] ?? "",
            identity: index < covered ? identity : undefined,
          }}
          index={index}
          hints={keyed ? [identity] : []}
        />
      ))}
    </div>
  );
}
