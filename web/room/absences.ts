/** Whom a new game or a deal would miss, in the lobby and after a game alike. */
import { roleOf } from "../../worker/game/seats.ts";
import type { PersonView, RoomView } from "../../worker/protocol/view.ts";
import type { Texts } from "../locales/en/setup.ts";
import { listOf, textsOf } from "../locales/index.ts";

const setupTexts = textsOf<Texts>("setup");

const naming = (people: PersonView[], sentence: (names: string) => string): string =>
  people.length ? sentence(listOf(people.map(({ name }) => name))) : "";

/** Empty if somebody is here for each seat that gives clues. */
export function startWarning({ seats, people }: RoomView): string {
  const missed = seats
    .filter((seat) => roleOf(seat).gives)
    .map((seat) => people.filter((person) => person.seat === seat))
    .flatMap((holders) => (holders.some((person) => person.connected) ? [] : holders));
  return naming(missed, setupTexts().startWithout);
}

/** Empty if a deal would unseat nobody for being away. */
export function dealWarning({ people }: RoomView): string {
  const away = people.filter((person) => !person.connected && person.seat && !person.tablet);
  return naming(away, setupTexts().leftOut);
}
