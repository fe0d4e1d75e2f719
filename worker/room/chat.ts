import type { PersonId } from "../game/types.ts";
import { LIMITS } from "../protocol/limits.ts";
import type { ChatLine } from "../protocol/messages.ts";
import { liveGame, mayHear, seenBy } from "./match.ts";
import type { Room, StoredLine } from "./stored.ts";

/** The keys that a reader must have seen. Once its game is over, a line is open to all. */
function sealOf(room: Room, line: StoredLine): number {
  return line.game === room.games && liveGame(room) ? line.seen : 0;
}

export function mayRead(room: Room, reader: PersonId | null, line: StoredLine): boolean {
  return mayHear(seenBy(room, reader), sealOf(room, line));
}

export function lineView({ by, name, team, text, seen }: StoredLine): ChatLine {
  return seen ? { by, name, team, text, sworn: true } : { by, name, team, text };
}

export function chatView(room: Room, reader: PersonId | null, lines: StoredLine[]): ChatLine[] {
  return lines
    .filter((line) => mayRead(room, reader, line))
    .slice(-LIMITS.chatLines)
    .map(lineView);
}

/** Keeps the last lines of each audience, so that sealed lines never push out open ones. */
export function trimChat(room: Room, lines: StoredLine[]): StoredLine[] {
  const counts = new Map<number, number>();
  const fits = (line: StoredLine): boolean => {
    const seal = sealOf(room, line);
    const count = (counts.get(seal) ?? 0) + 1;
    counts.set(seal, count);
    return count <= LIMITS.chatLines;
  };
  return lines.toReversed().filter(fits).reverse();
}
