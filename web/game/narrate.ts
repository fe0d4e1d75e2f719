/** The game in sentences, for the screen and for screen readers alike. */
import { roleOf } from "../../worker/game/seats.ts";
import { type ClueNumber, rivalOf, type Team } from "../../worker/game/types.ts";
import type { GameView, LogEntry, View } from "../../worker/protocol/view.ts";
import { t } from "../i18n/index.ts";

export const numberText = (number: ClueNumber): string =>
  number === "unlimited" ? "∞" : `${number ?? ""}`;

/** The colour of those who must act. In Two keys, one side guesses at the other's clue. */
export function actingTeam({ team, phase, done }: GameView): Team | null {
  return team && done && phase === "guess" ? rivalOf(team) : team;
}

export function promptFor(game: GameView, { room, you }: View): string {
  const can = you?.can ?? [];
  const team = actingTeam(game);
  if (game.challenged) return t.challenged;
  if (game.phase === "sudden") return t.sudden;
  if (!team) return t.firstClue;
  const nameOf = (each: Team): string => (game.done ? t.seats[`${each}-side`] : t.team(each));
  const side = nameOf(team);
  if (game.phase === "guess") return can.includes("guess") ? t.guessNow(side) : t.guessing(side);
  if (can.includes("cover")) return game.penalty ? t.penalty : t.coverNow;
  const last = game.log.at(-1);
  if (can.includes("clue")) return last?.type === "unknown" ? t.events.again : t.giveClue;
  if (can.includes("guess")) return t.listen(nameOf(game.done ? rivalOf(team) : team));
  const [giver, ...others] = room.people.filter(({ seat }) => roleOf(seat).gives === team);
  const name =
    giver && !others.length ? giver.name + (giver.connected ? "" : ` (${t.away})`) : side;
  if (game.penalty) return t.mayCover(name);
  return game.phase === "cover" ? t.covering(name) : t.waitClue(name);
}

/** Says why a clue is wanted twice running, if it is. */
export function clueHint({ done: [done] = [] }: GameView): string {
  return done ? `${t.seats[`${done}-side`]}: ${t.sideDone.toLowerCase()}` : t.markHint;
}

export function resultOf({
  outcome,
  log,
}: Pick<GameView, "outcome" | "log">): [headline: string, detail: string] {
  if (!outcome) return ["", ""];
  const { winner, reason, score } = outcome;
  const cutShort = reason === "ended" || reason === "too-long";
  const undone = log.filter((entry) => entry.type === "undo").length;
  const detail = score ? `${t.points(score)} · ${t.titles[score - 1]}` : t.reasons[reason];
  return [
    winner === "all" ? t.allWin : winner ? t.wins(winner) : cutShort ? t.noWinner : t.allLose,
    undone ? `${detail} · ${t.takeBacks(undone)}` : detail,
  ];
}

export function describe(entry: LogEntry, { cards }: GameView): string {
  switch (entry.type) {
    case "clue":
      return `${entry.word ?? t.spokenClue} ${numberText(entry.number)}`;
    case "guess":
    case "cover":
      return `${cards[entry.card]?.word.toUpperCase()}: ${t.identities[entry.result]}`;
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
