/** What stands above and below the daily board: the clue in play, the news, and all the clues. */
import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import { AGENTS, type Puzzle } from "../../worker/daily/puzzle.ts";
import { type Attempt, hiddenOf, type Move } from "../../worker/daily/rules.ts";
import type { Identity } from "../../worker/game/types.ts";
import { Figure } from "../game/figure.tsx";
import { emsFor } from "../game/fit-word.ts";
import { Button } from "../ui/button.tsx";
import type { Opened } from "./daily-game.tsx";
import { dailyTexts } from "./wording.ts";

export interface Playing extends Opened {
  attempt: Attempt;
}

export const tintOf = ({ result }: Attempt): Identity =>
  result === "lost" ? "assassin" : result === "partial" ? "bystander" : "agent";

export function newsOf(puzzle: Puzzle, { turns, result }: Attempt, move?: Move): string {
  const say = dailyTexts();
  if (result) return say.tapClue;
  if (typeof move !== "number") return say.aim;
  const word = puzzle.words[move] ?? "";
  if (puzzle.key[move] !== "agent") return say.miss(word);
  const clue = puzzle.clues[turns.findIndex((cards) => cards.includes(move))];
  return !clue || clue.targets.includes(word) ? say.hit(word) : say.luckyHit(word);
}

export function DailyPrompt({ language, puzzle, attempt }: Playing): JSX.Element {
  const say = dailyTexts();
  const { turns, found, result } = attempt;
  const clue = result ? undefined : puzzle.clues[turns.length - 1];
  const sawPlay = useRef(!result).current;
  return (
    <div class={`prompt ${tintOf(attempt)}`} role="status" data-ending={result && sawPlay}>
      <Figure of={tintOf(attempt)} />
      {clue ? (
        <div key={clue.word}>
          <h1 class="small">
            {say.title} · {say.clueOf(turns.length, puzzle.clues.length)}
          </h1>
          <p class="clue">
            <bdi lang={language} translate={false} style={{ "--ems": emsFor(clue.word) }}>
              {clue.word}
            </bdi>
            <b>{clue.targets.length}</b>
            <small>{say.toFind(hiddenOf(puzzle, turns.length - 1, turns.flat()).length)}</small>
          </p>
        </div>
      ) : (
        <div>
          <h1>{result ? say.results[result] : say.lastChance}</h1>
          <p>{result ? say.found(found, AGENTS) : say.lastHint(AGENTS - found)}</p>
        </div>
      )}
    </div>
  );
}

/** Each clue given, with a pip for each of its agents. At the end it shows them on the board. */
export function ClueChips({
  language,
  puzzle,
  attempt: { turns, result },
  shown,
  onShow,
}: Playing & { shown: number | null; onShow(clue: number | null): void }): JSX.Element {
  const say = dailyTexts();
  return (
    <ul class="row tools daily-clues" aria-label={say.clues}>
      {puzzle.clues.map(({ word, targets }, clue) => {
        const hidden = hiddenOf(puzzle, clue, turns.flat()).length;
        const given = !!result || clue < turns.length;
        const face = (
          <>
            <bdi lang={language} translate={false} style={{ "--ems": emsFor(word) }}>
              {given ? word : "?"}
            </bdi>
            <span
              role="img"
              aria-label={given ? say.found(targets.length - hidden, targets.length) : say.toCome}
            >
              {targets.map((target, pip) => (
                <i key={target} data-found={pip < targets.length - hidden} />
              ))}
            </span>
          </>
        );
        return (
          <li key={word} aria-current={!result && clue === turns.length - 1}>
            {result ? (
              <Button on={clue === shown} onPress={() => onShow(clue === shown ? null : clue)}>
                {face}
              </Button>
            ) : (
              <div>{face}</div>
            )}
          </li>
        );
      })}
    </ul>
  );
}
