import { useEffect, useRef, useState } from "preact/hooks";
import { roleOf } from "../../worker/game/seats.ts";
import type { ClueNumber } from "../../worker/game/types.ts";
import type { Judgement } from "../../worker/game/verdict.ts";
import type { GameView } from "../../worker/protocol/view.ts";
import { recall, remember } from "../device/storage.ts";
import { useTable } from "./table.ts";
import { useVerdict } from "./use-verdict.ts";

/** What a player has chosen but not yet played. It is dropped when the turn moves on. */
interface Unplayed {
  card: number | null;
  /** The card on its way to the room. */
  sent?: number;
  pending: boolean;
  word: string;
  /** Undefined until it has been set. */
  number?: ClueNumber;
  marks: number[];
  /** The other side said the first clue aloud. */
  heard?: boolean;
}

export interface PendingMove extends Unplayed {
  task: "guess" | "cover" | "clue" | null;
  /** In Two keys with spoken clues, a side may open the game with either a clue or a guess. */
  either: boolean;
  choices: number[];
  picked: number[];
  verdict: Judgement | null;
  set(change: Partial<Unplayed>): void;
  press(card: number): void;
}

const TASKS = ["cover", "clue", "guess"] as const;
const EMPTY: Unplayed = { card: null, pending: false, word: "", marks: [] };

export function usePendingMove(game: GameView): PendingMove {
  const { you, key, pointers, send } = useTable();
  const { can = [], choices = [], seat = null } = you ?? {};
  const count = (kind: string): number => game.log.filter(({ type }) => type === kind).length;
  // A take-back clears the guessers' picks, but not a clue that the rival had begun to type.
  const stage = game.phase === "guess" ? count("undo") : game.phase;
  const moment = [location.pathname, game.number, game.turn, stage, count("clue")].join(" ");
  const pointed = pointers.find(({ by }) => by === you?.id)?.cards[0] ?? null;
  const [kept, keep] = useState<Unplayed & { moment: string }>(() => {
    const typed = recall("clue");
    const { word = "", number } = you?.consult ?? {};
    const clue = can.includes("clue") && (typed?.moment === moment ? typed : { word, number });
    return { ...EMPTY, ...clue, card: pointed, moment };
  });
  const current = (old: typeof kept): Unplayed => (old.moment === moment ? old : EMPTY);
  const unplayed = current(kept);
  const latest = useRef(moment);
  latest.current = moment;
  // An answer that comes late must not wipe what has been chosen for the next move.
  const set = (change: Partial<Unplayed>): void =>
    keep((old) =>
      [old.moment, latest.current].includes(moment) ? { ...current(old), ...change, moment } : old,
    );

  const either = can.includes("clue") && can.includes("guess");
  const heard = either && unplayed.heard;
  const task = TASKS.find((each) => can.includes(each) && !(each === "clue" && heard)) ?? null;
  const { word, number, marks } = unplayed;
  useEffect(() => {
    if (word || marks.length) remember("clue", { moment, word, number, marks });
    else if (recall("clue")?.moment.startsWith(location.pathname)) remember("clue", null);
  }, [word, number, marks]);
  const verdict = useVerdict(task === "clue" ? unplayed.word : "", game);
  const common = { ...unplayed, task, either, verdict, set };
  if (task === "clue") {
    const own = [roleOf(seat).gives, "agent"];
    return {
      ...common,
      choices: game.cards.flatMap(({ identity }, card) =>
        !identity && own.includes(key?.[card] ?? "") ? card : [],
      ),
      picked: marks,
      press(card) {
        const next = marks.includes(card)
          ? marks.filter((each) => each !== card)
          : [...marks, card];
        const expert = unplayed.number === 0 || unplayed.number === "unlimited";
        set({ marks: next, number: expert ? unplayed.number : next.length || undefined });
      },
    };
  }
  // Once the board shows a guess, the next pick need not wait for its acknowledgement.
  const sent = choices.find((each) => each === unplayed.sent);
  const card = sent ?? choices.find((each) => each === unplayed.card) ?? null;
  const pending = sent !== undefined;
  return {
    ...common,
    card,
    pending,
    choices,
    picked: card === null ? [] : [card],
    press(pressed) {
      if (pending) return;
      const cards = pressed === card ? [] : [pressed];
      set({ card: cards[0] ?? null });
      // Picking is pointing. A pointer that does not arrive is not worth a message.
      if (task === "guess") send({ type: "point", game: game.number, turn: game.turn, cards });
    },
  };
}
