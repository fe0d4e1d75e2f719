import type { JSX } from "preact";
import { menuTexts } from "../i18n/menu.ts";
import { Invite } from "../lobby/invite.tsx";
import { useRoom } from "../net/room-context.ts";
import { ShareLink } from "../parts/share-link.tsx";
import { Sheet } from "../parts/sheet.tsx";
import { linkTo } from "../route.ts";
import { closeSheet } from "./open.ts";

export function InviteSheet(): JSX.Element {
  const say = menuTexts();
  return (
    <Sheet title={say.invite} onClose={closeSheet}>
      <Invite />
      <h3>{say.tv}</h3>
      <p>{say.tvHint}</p>
      <ShareLink link={linkTo(`${useRoom().code}/tv`)} />
    </Sheet>
  );
}
