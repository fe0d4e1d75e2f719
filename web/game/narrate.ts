/** The game in sentences, for the screen and for screen readers alike. */
import { roleOf } from "../../worker/game/seats.ts";
import {
  type Clue,
  type ClueNumber,
  isCutShort,
  type PersonId,
  rivalOf,
  type Team,
} from "../../worker/game/types.ts";
import type { GameView, LogEntry, View } from "../../worker/protocol/view.ts";
import { capitals } from "../../worker/words/capitals.ts";
import { locale, t } from "../locales/index.ts";
import { cardName } from "./card-name.ts";

/** The people of a room, or of a replay. */
export type Named = readonly { id: PersonId; name: string }[];

/** "Ana, Bruno or Carla". Somebody who has left has no name. */
export function namesOf(ids: (PersonId | null)[], people: Named): string {
  const names = people.filter(({ id }) => ids.includes(id)).map(({ name }) => name);
  return new Intl.ListFormat(locale.value, { type: "disjunction" }).format(names.slice(0, 3));
}

export const numberText = (number: ClueNumber): string =>
  number === "unlimited" ? "∞" : `${number ?? ""}`;

/** A computer gives no word only when it has none to give. */
export const clueWord = ({ word, aside }: Pick<Clue, "word" | "aside">): string =>
  word ?? (aside ? t.noClue : t.spokenClue);

/** The colour of those who must act. In Two keys, one side guesses at the other's clue. */
export function actingTeam({ team, phase, done }: GameView): Team | null {
  return team && done && phase === "guess" ? rivalOf(team) : team;
}

export function promptFor(game: GameView, { room, you }: View): string {
  const can = you?.can ?? [];
  const team = actingTeam(game);
  if (game.challenged) return t.challenged;
  const seat = game.awaited?.seat;
  if (seat) {
    const holders = room.people.filter((person) => person.seat === seat);
    const [only] = holders;
    if (!only) return t.emptySeat(t.seats[seat]);
    return t.waitAway(holders.length > 1 ? t.the(t.seats[seat]) : only.name);
  }
  if (game.phase === "sudden") return t.sudden;
  if (!team) return t.firstClue;
  const nameOf = (each: Team): string =>
    game.traits.twoKeys ? t.seats[`${each}-side`] : t.team(each);
  const side = nameOf(team);
  if (room.solo && game.phase === "guess") {
    const computer = room.people.find((person) => person.computer)?.name ?? "";
    return can.includes("guess") ? t.yourTurn : t.thinking(computer);
  }
  if (game.phase === "guess") return can.includes("guess") ? t.guessNow(side) : t.guessing(side);
  if (can.includes("cover")) return game.penalty ? t.penalty : t.coverNow;
  const last = game.log.at(-1);
  if (can.includes("clue")) return last?.type === "unknown" ? t.events.again : t.giveClue;
  if (can.includes("guess")) return t.listen(nameOf(game.traits.twoKeys ? rivalOf(team) : team));
  const [giver, ...others] = room.people.filter(({ seat }) => roleOf(seat).gives === team);
  const name = giver && !others.length ? giver.name : t.the(side);
  if (game.penalty) return t.mayCover(name);
  return game.phase === "cover" ? t.covering(name) : t.waitClue(name);
}

export function resultOf({
  outcome,
  log,
  keys,
}: Pick<GameView, "outcome" | "log" | "keys">): [headline: string, detail: string] {
  if (!outcome) return ["", ""];
  const { winner, reason, score } = outcome;
  const cutShort = isCutShort(outcome);
  const undone = log.filter((entry) => entry.type === "undo").length;
  const most = keys?.[0]?.filter((identity) => identity === "blue").length ?? 0;
  const detail = score ? `${t.points(score, most)} · ${t.titles[score - 1]}` : t.reasons[reason];
  return [
    winner === "all" ? t.allWin : winner ? t.wins(winner) : cutShort ? t.noWinner : t.allLose,
    undone ? `${detail} · ${t.takeBacks(undone)}` : detail,
  ];
}

function eventOf(entry: LogEntry, game: GameView): string {
  switch (entry.type) {
    case "clue":
      return `${capitals(clueWord(entry), game.language)} ${numberText(entry.number)}`;
    case "guess":
    case "cover":
      return `${cardName(game, entry.card)}${t.colon} ${t.identities[entry.result]}`;
    case "sudden":
      return t.sudden;
    case "ruling":
      return t.events[entry.upheld ? "upheld" : "dismissed"];
    case "unknown":
      return t.events[entry.again ? "again" : "unknown"];
    default:
      return t.events[entry.type];
  }
}

/** What happened and, given the people, who did it. */
export function describe(entry: LogEntry, game: GameView, people: Named = []): string {
  const who = "by" in entry && entry.type !== "unknown" && namesOf([entry.by ?? null], people);
  return eventOf(entry, game) + (who ? ` · ${who}` : "");
}
