import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { BOARD_SIZE } from "../../worker/game/types.ts";
import type { Draft } from "../../worker/protocol/commands.ts";
import { LIMITS } from "../../worker/protocol/limits.ts";
import { tidy } from "../../worker/protocol/text.ts";
import { recall, remember } from "../device/storage.ts";
import { unpackList } from "../lists/list-link.ts";
import { WordChips } from "../lists/list-preview.tsx";
import { adoptList, type ReadyList } from "../lists/saved-lists.ts";
import type { Texts } from "../locales/en/words.ts";
import { showProblem } from "../locales/explain.tsx";
import { t, textsOf } from "../locales/index.ts";
import { firstCards } from "../net/first-cards.ts";
import { openRoom } from "../net/open-room.ts";
import { Button } from "../ui/button.tsx";
import { Slip } from "./name-screen.tsx";

const wordsTexts = textsOf<Texts>("words");

/** Makes a room, enters it as its host and gives it the list. */
async function openRoomWith(list: ReadyList, name: string): Promise<void> {
  if (!name) return showProblem({ code: "name-needed" });
  const language = list.language ?? firstCards().language;
  const use = list.words.length < BOARD_SIZE ? "mixed" : "custom";
  const drafts: Draft[] = [{ type: "words", ...list, language, use }];
  if (!(await openRoom({ language }, { name, drafts }))) return;
  remember("name", name);
  adoptList(list);
}

function Offer({ list }: { list: ReadyList }): JSX.Element {
  const say = wordsTexts();
  const [name, setName] = useState(recall("name") ?? "");
  const [busy, setBusy] = useState(false);
  const submit = async (event: Event): Promise<void> => {
    event.preventDefault();
    if (busy) return;
    setBusy(true);
    await openRoomWith(list, tidy(name));
    setBusy(false);
  };
  const short = list.words.length < BOARD_SIZE;
  return (
    <form class="stack" onSubmit={submit}>
      <h1 dir="auto">{list.name || say.inList}</h1>
      <p>{say.count(list.words.length) + (short ? ` · ${say.filledUp}` : "")}</p>
      <WordChips list={list} />
      <label class="field">
        {t.yourName}
        <input
          autocomplete="nickname"
          maxLength={LIMITS.name}
          value={name}
          onInput={(event) => setName(event.currentTarget.value)}
        />
      </label>
      <Button kind="main" off={busy}>
        {say.playShared}
      </Button>
      <small>{say.sharedHint}</small>
    </form>
  );
}

/** The page that a list's link opens. */
export function SharedList(): JSX.Element | null {
  const [list, setList] = useState<ReadyList | null>();
  useEffect(() => {
    const open = async (): Promise<void> => setList(await unpackList(location.hash.slice(1)));
    open();
    addEventListener("hashchange", open);
    return () => removeEventListener("hashchange", open);
  }, []);
  if (list === undefined) return null;
  if (list)
    return (
      <Slip>
        <Offer list={list} />
      </Slip>
    );
  return (
    <Slip>
      <h1>{wordsTexts().brokenLink}</h1>
      <p>{wordsTexts().brokenLinkHint}</p>
    </Slip>
  );
}
