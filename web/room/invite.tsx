import type { JSX } from "preact";
import { t } from "../locales/index.ts";
import { linkTo } from "../route.ts";
import { Qr } from "../ui/qr.tsx";
import { ShareLink } from "../ui/share-link.tsx";
import { useRoom } from "./room-context.tsx";

export function Invite(): JSX.Element {
  const { code } = useRoom();
  return (
    <div class="paper invite">
      <div>
        <p>{t.invite}</p>
        <p class="stamp">{code}</p>
      </div>
      <Qr link={linkTo(code)} />
      <ShareLink link={linkTo(code)} />
    </div>
  );
}
