import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { LIMITS } from "../../worker/protocol/limits.ts";
import { randomHex } from "../device/rooms.ts";
import { useNow } from "../game/use-now.ts";
import type { Texts } from "../locales/en/menu.ts";
import { textsOf } from "../locales/index.ts";
import { linkTo } from "../route.ts";
import { Button } from "../ui/button.tsx";
import { Qr } from "../ui/qr.tsx";
import { ShareLink } from "../ui/share-link.tsx";
import { Sheet } from "../ui/sheet.tsx";
import { useRoom } from "./room-context.tsx";
import { closeSheet } from "./sheets.tsx";
import "../styles/sheets.css";

const menuTexts = textsOf<Texts>("menu");

export function Transfer(): JSX.Element {
  const say = menuTexts();
  const { code, connection, act } = useRoom();
  const [{ link, until }, setOffer] = useState({ link: "", until: 0 });
  const seconds = Math.ceil((until - useNow(until)) / 1000);
  const offer = async (): Promise<void> => {
    const token = randomHex(16);
    const ends = connection.now() + LIMITS.transferMs;
    if (await act({ type: "transfer", token }))
      setOffer({ link: linkTo(`${code}#move=${token}`), until: ends });
  };
  useEffect(() => {
    offer();
  }, []);
  return (
    <Sheet title={say.transfer} onClose={closeSheet}>
      <p>{say.transferHint}</p>
      {seconds > 0 ? (
        <div class="stack transfer">
          <Qr link={link} />
          <ShareLink link={link} />
          <small role="timer">{say.transferLeft(seconds)}</small>
        </div>
      ) : (
        <Button kind="main" onPress={offer}>
          {say.transferAgain}
        </Button>
      )}
    </Sheet>
  );
}
