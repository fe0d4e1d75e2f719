import { roleOf } from "../../worker/game/seats.ts";
import type { Seat } from "../../worker/game/types.ts";
import type { PersonView, View } from "../../worker/protocol/view.ts";
import type { Texts } from "../locales/en/menu.ts";
import { t, textsOf } from "../locales/index.ts";

const menuTexts = textsOf<Texts>("menu");

/** Who would have to give up a seat for one, if this person took it. */
export const holderOf = (
  { room }: View,
  person: PersonView,
  seat: Seat | null,
): PersonView | undefined =>
  room.people.find((each) => each.id !== person.id && each.seat === seat && roleOf(seat).single);

/** What moving a person would cost, and whom. Empty if nothing, so that nobody need be asked. */
export function stakesOf(view: View, person: PersonView, seat: Seat | null): string {
  const say = menuTexts();
  const holder = holderOf(view, person, seat);
  const live = view.game && !view.game.outcome;
  const gets = roleOf(seat).key !== null && !view.room.barred?.[person.id];
  return [
    live && gets && say.keyWarning(person.name),
    live && person.seat && say.leavesSeat(person.name, t.seats[person.seat]),
    holder && say.losesSeat(holder.name),
  ]
    .filter(Boolean)
    .join(" ");
}
