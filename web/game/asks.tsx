import type { JSX } from "preact";
import type { GameView } from "../../worker/protocol/view.ts";
import { Explanation } from "../locales/explain.tsx";
import { t } from "../locales/index.ts";
import { Ask } from "../ui/ask.tsx";
import { cardName } from "./card-name.ts";
import { CommandButton } from "./command-button.tsx";
import { namesOf } from "./narrate.ts";
import { type Intent, useTable } from "./table.ts";

function question(
  text: string,
  [no, yes]: [string, string],
  answer: (yes: boolean) => Intent,
  note?: JSX.Element,
): JSX.Element {
  return (
    <Ask text={text} note={note}>
      <CommandButton command={answer(false)}>{no}</CommandButton>
      <CommandButton command={answer(true)}>{yes}</CommandButton>
    </Ask>
  );
}

/** The question that this player must answer. It lies over the prompt, so the board stays put. */
export function Asks({ game }: { game: GameView }): JSX.Element | null {
  const { room, you } = useTable();
  const { can = [], consult } = you ?? {};
  const { undo, clue } = game;
  if (undo && can.includes("answer-undo")) {
    const text = t.undoAsked(namesOf([undo.by], room.people), cardName(game, undo.card));
    return question(text, [t.deny, t.allow], (allow) => ({ type: "answer-undo", allow }));
  }
  if (consult && can.includes("answer-consult")) {
    const { word, judgement } = consult;
    return question(
      t.consult(word),
      [t.deny, t.allow],
      (allow) => ({ type: "answer-consult", word, allow }),
      <Explanation problem={{ code: "clue-suspect", judgement }} />,
    );
  }
  if (!can.includes("rule")) return null;
  const text = clue?.word ? `${t.events.challenge}. ${t.consult(clue.word)}` : t.ruling;
  return question(text, [t.stands, t.falls], (upheld) => ({ type: "rule", upheld }));
}
