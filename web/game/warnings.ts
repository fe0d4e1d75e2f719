import { roleOf } from "../../worker/game/seats.ts";
import type { View } from "../../worker/protocol/view.ts";
import { t } from "../locales/index.ts";
import type { Intent } from "./table.ts";

/** Whether a command needs a second tap, wherever its button is. A sentence says why. */
export function warningFor(command: Intent, view: View): boolean | string {
  switch (command.type) {
    case "admit":
      return t.admitCosts;
    case "assign": {
      // A key, once shown, cannot be unseen.
      const first = view.room.barred && !view.room.barred[command.person];
      return !!first && roleOf(command.seat).key !== null && t.seeKey;
    }
    case "end-game":
    case "hand-seat":
    case "leave":
    case "make-host":
    case "remove":
      return true;
    default:
      return false;
  }
}
