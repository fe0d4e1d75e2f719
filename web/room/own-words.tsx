import type { JSX } from "preact";
import { BOARDS } from "../../worker/game/types.ts";
import { checksumOf } from "../../worker/protocol/own-list.ts";
import { ListLibrary } from "../lists/list-library.tsx";
import type { ReadyList } from "../lists/saved-lists.ts";
import type { Texts } from "../locales/en/words.ts";
import { textsOf } from "../locales/index.ts";
import { Button } from "../ui/button.tsx";
import { computersHaveList, UnknownWords } from "./computer-slots.ts";
import { useRoom } from "./room-context.tsx";
import { closeSheet } from "./sheets.tsx";

const wordsTexts = textsOf<Texts>("words");

/** The list that the room holds, which may not be any of this browser's. */
function RoomList(): JSX.Element {
  const say = wordsTexts();
  const { room, act } = useRoom();
  const { words: use, board } = room.settings;
  const again = room.customWords < BOARDS[board].cards ? "mixed" : "custom";
  const words = use === "deck" ? again : "deck";
  return (
    <p class="room-list">
      <span>
        <b dir="auto">{room.list?.name || say.roomList}</b>
        <small>{`${say.count(room.customWords)} · ${say.uses[use]}`}</small>
      </span>
      <Button onPress={() => act({ type: "settings", settings: { words } })}>
        {use === "deck" ? say.resume : say.drop}
      </Button>
    </p>
  );
}

export function OwnWords(): JSX.Element {
  const say = wordsTexts();
  const { room, act } = useRoom();
  const { language, board, words } = room.settings;
  const play = async (list: ReadyList, use: "mixed" | "custom"): Promise<void> => {
    if (await act({ type: "words", ...list, language: list.language ?? language, use }))
      closeSheet();
  };
  const remarks = (list: ReadyList): JSX.Element => {
    const held =
      room.list?.checksum === checksumOf(list) && (list.language ?? language) === language;
    return <small>{held && words !== "deck" ? say.playing : say.notPlaying}</small>;
  };
  return (
    <>
      {room.customWords > 0 && <RoomList />}
      {computersHaveList(room) && <UnknownWords />}
      <ListLibrary
        language={language}
        cards={BOARDS[board].cards}
        onPlay={play}
        remarks={remarks}
      />
    </>
  );
}
