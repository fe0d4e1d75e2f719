import type { JSX } from "preact";
import type { Identity, ModeId } from "../../worker/game/types.ts";
import { Example, example } from "../game/example.tsx";
import { Figure } from "../game/figure.tsx";
import type { Texts } from "../locales/en/help.ts";
import { t, textsOf } from "../locales/index.ts";
import { Sheet } from "../ui/sheet.tsx";
import { closeSheet } from "./sheets.tsx";
import "../styles/sheets.css";

const helpTexts = textsOf<Texts>("help");

function Folded({
  title,
  topics,
}: {
  title: string;
  topics: (string | undefined)[][];
}): JSX.Element {
  return (
    <section class="topics">
      <h3>{title}</h3>
      {topics.map(([heading, text]) => (
        <details key={heading}>
          <summary>{heading}</summary>
          <p>{text}</p>
        </details>
      ))}
    </section>
  );
}

export function Help(): JSX.Element {
  const say = helpTexts();
  const pictures = [
    <Example key="key" covered={0} keyed />,
    <p key="clue" class="stamp">
      {example().clue} 2
    </p>,
    <Example key="guesses" covered={2} />,
  ];
  return (
    <Sheet title={say.title} onClose={closeSheet}>
      <p class="goal">{say.goal}</p>
      {say.steps.map(([heading, text], step) => (
        <section key={heading} class="stack step">
          <h3>{`${step + 1}. ${heading}`}</h3>
          <p>{text}</p>
          {pictures[step]}
        </section>
      ))}
      <h3>{say.results}</h3>
      {(Object.entries(say.outcomes) as [Identity, string][]).map(([identity, text]) => (
        <p key={identity} class={`outcome ${identity}`}>
          <Figure of={identity} />
          {text}
        </p>
      ))}
      <Folded title={say.more} topics={say.topics} />
      <Folded
        title={say.otherModes}
        topics={Object.entries(say.modes).map(([mode, text]) => [t.modes[mode as ModeId][0], text])}
      />
    </Sheet>
  );
}
