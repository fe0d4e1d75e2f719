import type { JSX } from "preact";
import { SITE } from "../../worker/content/site.ts";
import type { GameView } from "../../worker/protocol/view.ts";
import { download } from "../device/download.ts";
import { resultOf } from "../game/narrate.ts";
import { useTable } from "../game/table.ts";
import { t } from "../locales/index.ts";
import { Button } from "../ui/button.tsx";
import { toast } from "../ui/toast.tsx";
import { drawPoster } from "./poster.ts";
import { finaleTexts } from "./wording.ts";

function save(file: File): void {
  download(file, file.name);
  toast(finaleTexts().saved);
}

interface Props {
  game: GameView;
  link?: string;
}

/** Hands a picture of the result to the share sheet or, where there is none, saves it. */
export function ShareButton({ game, link }: Props): JSX.Element {
  const { room } = useTable();
  const share = async (): Promise<unknown> => {
    const picture = await drawPoster(game, room, link).catch(() => null);
    if (!picture) return toast(finaleTexts().notDrawn);
    const file = new File([picture], `${SITE.name} ${game.number}.png`, { type: picture.type });
    // Some apps drop `url` when they are given a file, so the link goes in the text.
    const text = `${room.name ?? SITE.name}: ${resultOf(game)[0]}. ${link ?? location.origin}`;
    if (!navigator.canShare?.({ files: [file] })) return save(file);
    await navigator.share({ files: [file], text }).catch((error: Error) => {
      if (error.name !== "AbortError") save(file);
    });
  };
  return (
    <Button kind="tool" onPress={share}>
      {t.share}
    </Button>
  );
}
