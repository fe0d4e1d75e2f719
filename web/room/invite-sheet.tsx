import type { JSX } from "preact";
import type { Texts } from "../locales/en/menu.ts";
import { textsOf } from "../locales/index.ts";
import { linkTo } from "../route.ts";
import { ShareLink } from "../ui/share-link.tsx";
import { Sheet } from "../ui/sheet.tsx";
import { Invite } from "./invite.tsx";
import { useRoom } from "./room-context.tsx";
import { closeSheet } from "./sheets.tsx";

const menuTexts = textsOf<Texts>("menu");

export function InviteSheet(): JSX.Element {
  const say = menuTexts();
  return (
    <Sheet title={say.invite} onClose={closeSheet}>
      <Invite />
      <h3>{say.tv}</h3>
      <p>{say.tvHint}</p>
      <ShareLink label={say.tv} link={linkTo(`${useRoom().code}/tv`)} />
    </Sheet>
  );
}
