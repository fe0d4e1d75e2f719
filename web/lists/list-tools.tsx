import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { LIMITS } from "../../worker/protocol/limits.ts";
import { download } from "../device/download.ts";
import type { Texts } from "../locales/en/words.ts";
import { textsOf } from "../locales/index.ts";
import { linkTo } from "../route.ts";
import { Button } from "../ui/button.tsx";
import { reveal } from "../ui/reveal.ts";
import { ShareLink } from "../ui/share-link.tsx";
import { packList } from "./list-link.ts";
import { listAsText, type ReadyList } from "./saved-lists.ts";

const wordsTexts = textsOf<Texts>("words");

function exportList(list: ReadyList): void {
  // Without a byte order mark, Excel and older Notepads garble the accents.
  const file = new Blob(["\ufeff", listAsText(list)], { type: "text/plain" });
  download(file, `${list.name}.txt`);
}

function ListLink({ list }: { list: ReadyList }): JSX.Element | null {
  const [link, setLink] = useState("");
  useEffect(() => {
    let current = true;
    packList(list).then((packed) => current && setLink(linkTo(`list#${packed}`)));
    return () => {
      current = false;
    };
  }, [list.words, list.name, list.language]);
  if (!link) return null;
  return (
    <div ref={reveal} class="stack">
      <ShareLink link={link} />
      <small>{wordsTexts().linkHint}</small>
    </div>
  );
}

/** Sending, exporting and deleting. `list` is null while there are no words to send. */
export function ListTools({
  list,
  onDelete,
}: {
  list: ReadyList | null;
  onDelete(): void;
}): JSX.Element {
  const say = wordsTexts();
  const [sending, setSending] = useState(false);
  const fits = list && list.words.length <= LIMITS.linkWords;
  return (
    <>
      <div class="choices">
        <Button off={!list} on={sending} onPress={() => setSending(!sending)}>
          {say.link}
        </Button>
        <Button off={!list} onPress={() => list && exportList(list)}>
          {say.export}
        </Button>
        <Button kind="danger" confirm={say.deleteWarning} onPress={onDelete}>
          {say.delete}
        </Button>
      </div>
      {sending &&
        list &&
        (fits ? (
          <ListLink list={list} />
        ) : (
          <p ref={reveal} role="alert">
            {say.linkTooLong(LIMITS.linkWords)}
          </p>
        ))}
    </>
  );
}
