import type { JSX } from "preact";
import { CHARACTERS, freeFigure } from "../../worker/protocol/figures.ts";
import { remember } from "../device/storage.ts";
import type { Texts } from "../locales/en/people.ts";
import { listOf, textsOf } from "../locales/index.ts";
import { Button } from "../ui/button.tsx";
import { Portrait } from "../ui/portrait.tsx";
import { Sheet } from "../ui/sheet.tsx";
import { useRoom } from "./room-context.tsx";
import { closeSheet } from "./sheets.tsx";
import "../styles/figures.css";

const peopleTexts = textsOf<Texts>("people");

export function FigureSheet(): JSX.Element {
  const say = peopleTexts();
  const { room, you, act } = useRoom();
  const others = room.people.filter(({ id }) => id !== you?.id);
  const mine = room.people.find(({ id }) => id === you?.id)?.figure;
  const taken = others.map(({ figure }) => figure);
  const choices = CHARACTERS.map((character, index) => {
    const isThis = (figure = -1): boolean => figure % CHARACTERS.length === index;
    const owners = others.filter(({ figure }) => isThis(figure)).map(({ name }) => name);
    const figure = isThis(mine) ? mine : freeFigure(index, taken);
    return { name: say.characters[character], index, owners, figure };
  });
  // A character is shared only in a room where hardly any is left to choose from.
  const mayShare = choices.filter(({ owners }) => !owners.length).length <= 2;
  const choose = async (figure: number): Promise<void> => {
    if (!(await act({ type: "figure", figure }))) return;
    remember("figure", figure);
    closeSheet();
  };
  return (
    <Sheet title={say.yourFigure} onClose={closeSheet}>
      <div class="figures">
        {choices.map(({ name, index, owners, figure }) => (
          <Button
            key={index}
            kind="bare"
            label={owners.length ? `${name}, ${say.takenBy(listOf(owners))}` : name}
            on={figure !== undefined && figure === mine}
            off={figure === undefined || (owners.length > 0 && !mayShare && figure !== mine)}
            onPress={() => choose(figure ?? index)}
          >
            <Portrait of={{ figure: figure ?? index }} />
            <bdi>{owners[0] && !mayShare ? owners[0] : name}</bdi>
          </Button>
        ))}
      </div>
    </Sheet>
  );
}
