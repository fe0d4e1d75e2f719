import type { JSX } from "preact";
import { t } from "../i18n/index.ts";
import { useRoom } from "../net/room-context.ts";
import { Qr } from "../parts/qr.tsx";
import { ShareLink } from "../parts/share-link.tsx";
import { linkTo } from "../route.ts";

export function Invite(): JSX.Element {
  const { code } = useRoom();
  return (
    <div class="paper invite">
      <div>
        <p>{t.invite}</p>
        <h1 class="stamp">{code}</h1>
      </div>
      <Qr link={linkTo(code)} />
      <ShareLink link={linkTo(code)} />
    </div>
  );
}
