/** Challenging a clue, and taking back a guess. */
import { isRivalSpymaster, undoableTeam } from "../../game/legal.ts";
import { modeOf } from "../../game/modes/index.ts";
import { admit, settleChallenge, spokenClue } from "../../game/moves.ts";
import { type Fact, type PersonId, rivalOf } from "../../game/types.ts";
import { type Handlers, hostOnly } from "../handler.ts";
import { humansIn, isSpoken } from "../people.ts";
import { changeMatch, move, onlyIf, type Table } from "./move.ts";

const disputable = ({ game }: Table): boolean =>
  game.phase === "guess" && game.challenge === "none";
const disputed = ({ game }: Table): boolean => game.challenge === "open";
const isGiver = ({ game, role }: Table): boolean => role.gives === game.team;
const isRival = ({ game, role }: Table): boolean => isRivalSpymaster(game, role);

/** A clue said aloud can be challenged before it is entered, but not at the cost of a free cover. */
function unentered({ room, game }: Table): Fact[] {
  const { phase, team, penalty } = game;
  return phase === "clue" && team && !penalty && isSpoken(room, team)
    ? [spokenClue(game, team)]
    : [];
}

function mayChallenge(table: Table): boolean {
  if (!isRival(table) || table.game.clue?.waiver === "rival") return false;
  return disputable(table) || unentered(table).length > 0;
}

/** Who may grant a take-back: the rival spymaster or, with no human one, any other key holder. */
function undoJudges({ room, game }: Table, asker: PersonId): PersonId[] {
  const team = undoableTeam(game);
  if (!team) return [];
  const rivals = modeOf(game).contest ? humansIn(room, (role) => role.gives === rivalOf(team)) : [];
  const judges = rivals.length ? rivals : humansIn(room, (role) => role.key !== null);
  return judges.map((person) => person.id).filter((id) => id !== asker);
}

export const disputeHandlers: Handlers<
  "challenge" | "withdraw" | "concede" | "rule" | "admit" | "ask-undo" | "answer-undo"
> = {
  challenge: move(
    (table) => onlyIf(mayChallenge(table)),
    (table) => [...unentered(table), { type: "challenge", by: table.me.id }],
  ),

  withdraw: move(
    (table) => onlyIf(disputed(table) && isRival(table)),
    ({ game, me }) => settleChallenge(game, me.id, false),
  ),

  concede: move(
    (table) => onlyIf(disputed(table) && isGiver(table)),
    ({ game, me }) => settleChallenge(game, me.id, true),
  ),

  rule: move(
    (table) => hostOnly(table) ?? onlyIf(disputed(table)),
    ({ game, me }, { upheld }) => settleChallenge(game, me.id, upheld),
  ),

  admit: move(
    (table) => onlyIf(modeOf(table.game).countsTurns && disputable(table) && isGiver(table)),
    ({ game, me }) => admit(game, me.id),
  ),

  "ask-undo": move(
    (table) => {
      const team = undoableTeam(table.game);
      if (!team || table.match.undo) return "no-undo";
      if (!table.role.guesses.includes(team)) return "not-your-move";
      return undoJudges(table, table.me.id).length ? null : "no-undo";
    },
    (table) => changeMatch(table, { undo: { by: table.me.id, declined: false } }),
  ),

  "answer-undo": move(
    (table) => {
      const { undo } = table.match;
      if (!undo || undo.declined) return "no-undo";
      return onlyIf(undoJudges(table, undo.by).includes(table.me.id));
    },
    (table, { allow }) => {
      const { undo } = table.match;
      if (!undo) return { code: "no-undo" };
      if (allow) return [{ type: "undo", by: table.me.id }];
      return changeMatch(table, { undo: { by: undo.by, declined: true } });
    },
  ),
};
