import type { JSX } from "preact";
import { roleOf } from "../../worker/game/seats.ts";
import type { PersonId } from "../../worker/game/types.ts";
import type { GameView, LogEntry, PersonView } from "../../worker/protocol/view.ts";
import type { Texts } from "../locales/en/computers.ts";
import { listOf, textsOf } from "../locales/index.ts";
import { cardName } from "./card-name.ts";
import { type Named, namesOf } from "./narrate.ts";

const computersTexts = textsOf<Texts>("computers");

type Speakers = readonly (Named[number] & Partial<Pick<PersonView, "seat" | "computer">>)[];

interface Props {
  entry: LogEntry;
  game: GameView;
  people?: Speakers;
}

/** A clue does not name its giver until the game is over. */
function speakerOf(entry: LogEntry, people: Speakers): PersonId | null {
  if ("by" in entry) return entry.by ?? null;
  const giver = people.find(
    ({ computer, seat = null }) => computer && "team" in entry && roleOf(seat).gives === entry.team,
  );
  return giver?.id ?? null;
}

/** What a computer said with a move and, once the game is over, the cards that it had in mind. */
export function Remark({ entry, game, people = [] }: Props): JSX.Element {
  const say = computersTexts();
  const { says, readAs, cards = [] } = ("aside" in entry && entry.aside) || {};
  const names = listOf(cards.map((card) => cardName(game, card)));
  const sentences = [
    readAs && say.readAs(readAs),
    says && say.says[says],
    entry.type === "unknown" && entry.again && say.another,
    names && (entry.type === "clue" ? say.unclued(names) : say.torn(names)),
  ];
  const speaker = namesOf([speakerOf(entry, people)], people);
  return (
    <>
      {speaker && <b>{speaker}: </b>}
      {sentences.filter(Boolean).join(" ")}
    </>
  );
}
