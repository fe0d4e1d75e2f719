/** Challenging a clue, and taking back a guess. */
import { isRivalSpymaster, undoableTeam } from "../../game/legal.ts";
import { modeOf } from "../../game/modes/index.ts";
import { admit, settleChallenge, spokenClue } from "../../game/moves.ts";
import type { Fact } from "../../game/types.ts";
import { changeMatch, type Handlers, hostOnly, move, onlyIf, type Player } from "../handler.ts";
import { isSpoken } from "../people.ts";
import { undoJudges } from "../questions.ts";

const disputable = ({ game }: Player): boolean =>
  game.phase === "guess" && game.challenge === "none";
const disputed = ({ game }: Player): boolean => game.challenge === "open";
const isGiver = ({ game, role }: Player): boolean => role.gives === game.team;
const isRival = ({ game, role }: Player): boolean => isRivalSpymaster(game, role);

/** A clue said aloud can be challenged before it is entered, but not at the cost of a free cover. */
function unentered({ room, game }: Player): Fact[] {
  const { phase, team, penalty } = game;
  return phase === "clue" && team && !penalty && isSpoken(room, team)
    ? [spokenClue(game, team)]
    : [];
}

function mayChallenge(player: Player): boolean {
  if (!isRival(player) || player.game.clue?.waiver === "rival") return false;
  return disputable(player) || unentered(player).length > 0;
}

export const disputeHandlers: Handlers<
  "challenge" | "withdraw" | "concede" | "rule" | "admit" | "ask-undo" | "answer-undo"
> = {
  challenge: move(
    (player) => onlyIf(mayChallenge(player)),
    (player) => [...unentered(player), { type: "challenge", by: player.me.id }],
  ),

  withdraw: move(
    (player) => onlyIf(disputed(player) && isRival(player)),
    ({ game, me }) => settleChallenge(game, me.id, false),
  ),

  concede: move(
    (player) => onlyIf(disputed(player) && isGiver(player)),
    ({ game, me }) => settleChallenge(game, me.id, true),
  ),

  rule: move(
    (player) => hostOnly(player) ?? onlyIf(disputed(player)),
    ({ game, me }, { upheld }) => settleChallenge(game, me.id, upheld),
  ),

  admit: move(
    (player) =>
      onlyIf(modeOf(player.game).traits.countsTurns && disputable(player) && isGiver(player)),
    ({ game, me }) => admit(game, me.id),
  ),

  "ask-undo": move(
    (player) => {
      const team = undoableTeam(player.game);
      if (!team || player.match.undo) return "no-undo";
      if (!player.role.guesses.includes(team)) return "not-your-move";
      return undoJudges(player, player.me.id).length ? null : "no-undo";
    },
    (player) => changeMatch(player, { undo: { by: player.me.id, declined: false } }),
  ),

  "answer-undo": move(
    (player) => {
      const { undo } = player.match;
      if (!undo || undo.declined) return "no-undo";
      return onlyIf(undoJudges(player, undo.by).includes(player.me.id));
    },
    (player, { allow }) => {
      const { undo } = player.match;
      if (!undo) return { code: "no-undo" };
      if (allow) return [{ type: "undo", by: player.me.id }];
      return changeMatch(player, { undo: { by: undo.by, declined: true } });
    },
  ),
};
