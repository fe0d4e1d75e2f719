import type { JSX } from "preact";
import type { Identity, ModeId } from "../../worker/game/types.ts";
import { helpTexts } from "../i18n/help.ts";
import { t } from "../i18n/index.ts";
import { Example, example } from "../parts/example.tsx";
import { Figure } from "../parts/figure.tsx";
import { Sheet } from "../parts/sheet.tsx";
import { closeSheet } from "./open.ts";
import "../styles/sheets.css";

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
      {(Object.entries(say.modes) as [ModeId, string][]).map(([mode, text]) => (
        <details key={mode} open={mode === "classic"}>
          <summary>{t.modes[mode][0]}</summary>
          <p>{text}</p>
        </details>
      ))}
    </Sheet>
  );
}
