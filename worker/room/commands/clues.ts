/** Giving a clue, and asking the rival spymaster about a suspect one. */
import { uncovered, visibleWords } from "../../game/board.ts";
import { cluingTeam, isRivalSpymaster } from "../../game/legal.ts";
import { giveClue } from "../../game/moves.ts";
import { judgeClue } from "../../game/referee.ts";
import type { Clue, Team } from "../../game/types.ts";
import type { Judgement } from "../../game/verdict.ts";
import { LIMITS } from "../../protocol/limits.ts";
import { isRefusal, type Refusal } from "../../protocol/refusals.ts";
import { foldCase, lengthOf, tidy } from "../../protocol/text.ts";
import type { Handlers } from "../handler.ts";
import { anyoneHere, isSpoken } from "../people.ts";
import { changeMatch, move, onlyIf, type Table } from "./move.ts";

const DENIALS_KEPT = 10;

interface Checked {
  team: Team;
  clue: Clue;
  /** Set when the referee holds the clue back. */
  suspicion: Judgement | null;
}

function check({ room, game, role }: Table, typed: Clue): Checked | Refusal {
  const team = cluingTeam(game, role);
  if (!team) return { code: "not-your-move" };
  const { rules } = room.settings;
  const { number } = typed;
  const word = tidy(typed.word ?? "");
  const marks = [...new Set(typed.marks)];
  const spoken = isSpoken(room, team);
  if (lengthOf(word) > LIMITS.clue) return { code: "clue-too-long" };
  if (number === null && !spoken) return { code: "number-needed" };
  if (!rules.expert && (number === 0 || number === "unlimited")) return { code: "expert-off" };
  if (marks.some((card) => !uncovered(game).includes(card))) return { code: "bad-card" };
  if (spoken && !word) return { team, clue: { word: null, number, marks }, suspicion: null };
  const judgement = judgeClue(word, visibleWords(game), game.deal.language, rules);
  if (judgement.verdict === "refused") return { code: "clue-refused", judgement };
  const suspicion = judgement.verdict === "suspect" ? judgement : null;
  return { team, clue: { word, number, marks }, suspicion };
}

/** A rival who is away cannot be asked, so the giver's word of honour has to do. */
function rivalIsHere({ room, presence, game }: Table): boolean {
  return anyoneHere(room, presence, (role) => isRivalSpymaster(game, role));
}

/** What the rival has turned down since the last move. */
function deniedWords({ match: { consult } }: Table): string[] {
  const earlier = consult?.earlier ?? [];
  return consult?.denied ? [...earlier, foldCase(consult.word)].slice(-DENIALS_KEPT) : earlier;
}

export const clueHandlers: Handlers<"clue" | "consult" | "answer-consult"> = {
  clue: move(
    ({ game, role }) => onlyIf(cluingTeam(game, role)),
    (table, command) => {
      const checked = check(table, command);
      if (isRefusal(checked)) return checked;
      const { team, clue, suspicion } = checked;
      if (!suspicion) return [giveClue(table.game, team, table.me.id, clue)];
      const denied = deniedWords(table).includes(foldCase(clue.word ?? ""));
      if (!command.honour || denied || rivalIsHere(table)) {
        return { code: "clue-suspect", judgement: suspicion };
      }
      return [giveClue(table.game, team, table.me.id, { ...clue, waiver: "honour" })];
    },
  ),

  consult: move(
    (table) =>
      onlyIf(cluingTeam(table.game, table.role)) ?? (rivalIsHere(table) ? null : "no-rival"),
    (table, command) => {
      const checked = check(table, command);
      if (isRefusal(checked)) return checked;
      const { team, clue, suspicion: judgement } = checked;
      const { game, me } = table;
      if (!judgement || !clue.word) return [giveClue(game, team, me.id, clue)];
      const earlier = deniedWords(table);
      return changeMatch(table, {
        consult: { ...clue, word: clue.word, by: me.id, judgement, denied: false, earlier },
      });
    },
  ),

  "answer-consult": move(
    ({ match, game, role }) =>
      onlyIf(match.consult?.denied === false && isRivalSpymaster(game, role)),
    (table, command) => {
      const { consult } = table.match;
      const { game } = table;
      // The giver may have asked about another word since this one was shown.
      if (!game.team || consult?.word !== command.word) return { code: "stale" };
      if (!command.allow) return changeMatch(table, { consult: { ...consult, denied: true } });
      const { by, word, number, marks } = consult;
      return [giveClue(game, game.team, by, { word, number, marks, waiver: "rival" })];
    },
  ),
};
