/** What stays true under the board until something changes it. */
import { roleOf } from "../../worker/game/seats.ts";
import type { GameView, View } from "../../worker/protocol/view.ts";
import { t } from "../locales/index.ts";
import { cardName } from "./card-name.ts";
import { namesOf } from "./narrate.ts";

/** Why play is held up, or why this player cannot do the usual thing, and who can change that. */
export function holdUp(game: GameView, { room, you }: View): string {
  const { undo, awaited, clock, done: [done] = [] } = game;
  if (!awaited) return "";
  if (undo && !undo.declined && !you?.can.includes("answer-undo")) {
    const judges = namesOf(undo.judges, room.people);
    return judges ? t.undoAwaits(judges, cardName(game, undo.card)) : t.undoUnheard;
  }
  const mine = !!you && awaited.people.includes(you.id);
  const others = namesOf(
    awaited.people.filter((id) => id !== you?.id),
    room.people,
  );
  if (awaited.to === "decide" && !others && you?.can.includes("withdraw")) {
    const giver = room.people.find(({ seat }) => roleOf(seat).gives === game.team);
    return giver && !giver.connected ? t.waitAway(giver.name) : "";
  }
  if (awaited.to === "decide") return others && (mine ? t.alsoDecides : t.decides)(others);
  if (awaited.to === "replace") return mine ? "" : t.replaces(others);
  if (awaited.to === "take-over") return awaited.people.length ? t.hostAwayToo : "";
  const paused = clock && "paused" in clock && clock.paused;
  if (paused === "idle") return t.pausedIdle;
  if (paused === "host") return t.pausedBy(namesOf([room.host], room.people));
  const { gives } = roleOf(you?.seat ?? null);
  if (!done || !gives) return "";
  return t.keyDone[game.phase === "sudden" ? "sudden" : "clues"][
    done === gives ? "ours" : "theirs"
  ];
}

/** A reminder for when there is nothing else to say. */
export function reminder(game: GameView, task: string | null): string {
  if (task === "guess" && game.traits.twoKeys) return t.otherKey;
  if (game.turn === 1 && !game.guesses && game.traits.absentRival) return t.oneTeamAim;
  return task === "clue" ? t.markHint : "";
}
