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
import { changeMatch, move, onlyIf, type Player } from "../handler.ts";
import { isComputer, isSpoken } from "../people.ts";
import { isConsulting, rivalIsHere } from "../questions.ts";

const DENIALS_KEPT = 10;

interface Checked {
  team: Team;
  clue: Clue;
  /** Set when the referee holds the clue back. */
  suspicion: Judgement | null;
}

function check({ room, game, role, me }: Player, typed: Clue): Checked | Refusal {
  const team = cluingTeam(game, role);
  if (!team) return { code: "not-your-move" };
  const { rules } = room.settings;
  const { number } = typed;
  const word = tidy(typed.word ?? "");
  const marks = [...new Set(typed.marks)];
  // A computer with no clue to give leaves its team to guess without one.
  const spoken = isSpoken(room, team) || isComputer(me);
  if (lengthOf(word) > LIMITS.clue) return { code: "clue-too-long" };
  if (number === null && !spoken) return { code: "number-needed" };
  if (!rules.expert && (number === 0 || number === "unlimited")) return { code: "expert-off" };
  if (marks.some((card) => !uncovered(game).includes(card))) return { code: "bad-card" };
  if (spoken && !word) return { team, clue: { word: null, number, marks }, suspicion: null };
  const language = game.deal.faces === "pictures" ? null : game.deal.language;
  const judgement = judgeClue(word, visibleWords(game), language, rules);
  if (judgement.verdict === "refused") return { code: "clue-refused", judgement };
  const suspicion = judgement.verdict === "suspect" ? judgement : null;
  return { team, clue: { word, number, marks }, suspicion };
}

/** What the rival has turned down since the last move. */
function deniedWords({ match: { consult } }: Player): string[] {
  const earlier = consult?.earlier ?? [];
  return consult?.denied ? [...earlier, foldCase(consult.word)].slice(-DENIALS_KEPT) : earlier;
}

export const clueHandlers: Handlers<"clue" | "consult" | "withdraw-consult" | "answer-consult"> = {
  clue: move(
    ({ game, role }) => onlyIf(cluingTeam(game, role)),
    (player, command) => {
      const checked = check(player, command);
      if (isRefusal(checked)) return checked;
      const { team, clue, suspicion } = checked;
      if (!suspicion) return [giveClue(player.game, team, player.me.id, clue)];
      const denied = deniedWords(player).includes(foldCase(clue.word ?? ""));
      if (!command.honour || denied || rivalIsHere(player)) {
        return { code: "clue-suspect", judgement: suspicion };
      }
      return [giveClue(player.game, team, player.me.id, { ...clue, waiver: "honour" })];
    },
  ),

  consult: move(
    (player) =>
      onlyIf(cluingTeam(player.game, player.role)) ?? (rivalIsHere(player) ? null : "no-rival"),
    (player, command) => {
      const checked = check(player, command);
      if (isRefusal(checked)) return checked;
      const { team, clue, suspicion: judgement } = checked;
      const { game, me } = player;
      if (!judgement || !clue.word) return [giveClue(game, team, me.id, clue)];
      const earlier = deniedWords(player);
      return changeMatch(player, {
        consult: { ...clue, word: clue.word, by: me.id, judgement, denied: false, earlier },
      });
    },
  ),

  // It is marked and not dropped, since it also remembers what the rival has turned down.
  "withdraw-consult": move(
    ({ match, game, role }) => onlyIf(isConsulting(match) && cluingTeam(game, role)),
    (player) => {
      const { consult } = player.match;
      return changeMatch(player, { consult: consult && { ...consult, withdrawn: true } });
    },
  ),

  "answer-consult": move(
    ({ match, game, role }) => onlyIf(isConsulting(match) && isRivalSpymaster(game, role)),
    (player, command) => {
      const { consult } = player.match;
      const { game } = player;
      // The giver may have asked about another word since this one was shown.
      if (!game.team || consult?.word !== command.word) return { code: "stale" };
      if (!command.allow) return changeMatch(player, { consult: { ...consult, denied: true } });
      const { by, word, number, marks } = consult;
      return [giveClue(game, game.team, by, { word, number, marks, waiver: "rival" })];
    },
  ),
};
