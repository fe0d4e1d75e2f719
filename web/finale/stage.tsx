import { createPortal, type JSX } from "preact";
import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import { roleOf } from "../../worker/game/seats.ts";
import type { GameView } from "../../worker/protocol/view.ts";
import { playSound } from "../device/sound.ts";
import { Card } from "../game/card.tsx";
import { Figure } from "../game/figure.tsx";
import { emsFor } from "../game/fit-word.ts";
import { resultOf } from "../game/narrate.ts";
import { tintOf } from "../game/prompt.tsx";
import { useTable } from "../game/table.ts";
import { t } from "../locales/index.ts";
import { Portrait } from "../ui/portrait.tsx";
import { castOf, decidingMove } from "./story.ts";
import { finaleTexts } from "./wording.ts";
import "../styles/stage.css";

type Act = "wait" | "turn" | "result" | "leave";

/** Each act and its milliseconds. The wait gives nothing away, and the assassin is dwelt on. */
const scriptOf = (assassin: boolean): [Act, number][] => [
  ["wait", 1500],
  ["turn", assassin ? 2100 : 1000],
  ["result", 2800],
  ["leave", 300],
];

/** The second tap of a hurried guess lands here, and is no wish to skip. */
const DEAF_MS = 600;
const MOST_FACES = 8;
const CONFETTI = Array.from({ length: 60 }, (_, at) => at);

export const mayMove = (): boolean => !matchMedia("(prefers-reduced-motion: reduce)").matches;

/** Gives the stage while the end of a game, seen as it happened, is played out on it. */
export function useStage(game: GameView, live: boolean): JSX.Element | null {
  const { you } = useTable();
  const [staged, setStaged] = useState(() => live && mayMove() && !!decidingMove(game));
  const [told, setTold] = useState(!staged);
  useEffect(() => {
    if (!live || !told) return;
    const { team } = roleOf(you?.seat ?? null);
    const winner = game.outcome?.winner;
    playSound(winner && (winner === "all" || !team || winner === team) ? "win" : "lose");
  }, [told]);
  const end = (): void => {
    setTold(true);
    setStaged(false);
  };
  if (!staged) return null;
  return createPortal(
    <Stage game={game} onTold={() => setTold(true)} onEnd={end} />,
    document.body,
  );
}

/** As large as lets its longest word stay whole. */
function Title({ children }: { children: string }): JSX.Element {
  return (
    <p class="stage-title" style={{ "--ems": emsFor(children) }}>
      {children}
    </p>
  );
}

function Result({ game }: { game: GameView }): JSX.Element {
  const cast = castOf(game, useTable().room.people).slice(0, MOST_FACES);
  const [headline, detail] = resultOf(game);
  return (
    <>
      {game.outcome?.winner &&
        CONFETTI.map((at) => (
          // Remainders scatter the pieces without chance.
          <i
            key={at}
            class="confetti"
            style={{ "--x": (at * 37) % 100, "--lag": (at ** 3 % 47) / 4 }}
          />
        ))}
      <Title>{headline}</Title>
      <div class="stage-cast" style={{ "--count": cast.length || 1 }}>
        {cast.map((person, order) => (
          <div key={person.id} style={{ "--order": order }}>
            <Portrait of={person} />
            <bdi>{person.name}</bdi>
          </div>
        ))}
        {!cast.length && <Figure of={tintOf(game)} />}
      </div>
      <p class="stage-line">{detail}</p>
    </>
  );
}

interface Props {
  game: GameView;
  onTold(): void;
  onEnd(): void;
}

/** It is for the eye alone: under it, the page has already told a screen reader the result. */
function Stage({ game, onTold, onEnd }: Props): JSX.Element | null {
  const say = finaleTexts();
  const { people } = useTable().room;
  const move = decidingMove(game);
  const assassin = move?.result === "assassin";
  const [at, setAt] = useState(0);
  const [opened] = useState(() => performance.now());
  const script = scriptOf(assassin);
  const [act, length] = script[at] ?? ["leave", 0];
  const skip = (): unknown => performance.now() - opened > DEAF_MS && onEnd();
  useEffect(() => {
    if (act === "wait") playSound("suspense");
    if (act === "turn") playSound(assassin ? "assassin" : "clue");
    if (act === "result") onTold();
    const timer = setTimeout(() => (script[at + 1] ? setAt(at + 1) : onEnd()), length);
    return () => clearTimeout(timer);
  }, [at]);
  useLayoutEffect(() => {
    // The key and the awards wait under the stage, to move when they can be seen.
    document.documentElement.classList.add("staged");
    addEventListener("keydown", skip);
    return () => {
      document.documentElement.classList.remove("staged");
      removeEventListener("keydown", skip);
    };
  }, []);
  const card = move && game.cards[move.card];
  if (!move || !card) return null;
  const name = move.type === "guess" && people.find(({ id }) => id === move.by)?.name;
  const turned = act === "turn";
  const told = act !== "wait" && !turned;
  const look = told ? tintOf(game) : turned ? move.result : "";
  return (
    // biome-ignore lint/a11y/useKeyWithClickEvents: any key skips it too, wherever the focus is.
    // biome-ignore lint/a11y/noStaticElementInteractions: the button inside is the control.
    <div class={`stage ${look}`} data-act={act} data-told={told} onClick={skip}>
      <div class="stage-scene" aria-hidden="true">
        {told ? (
          <Result game={game} />
        ) : (
          <>
            {turned && assassin && <Figure of="assassin" />}
            <p class="stage-line">{name ? say.turnsOver(name) : say.lastCard}</p>
            <div class="stage-card">
              <Card
                card={{ word: card.word, identity: turned ? move.result : undefined }}
                language={game.language}
                faces={game.faces}
                hints={[]}
              />
            </div>
            {turned && <Title>{assassin ? say.theAssassin : t.identities[move.result]}</Title>}
          </>
        )}
      </div>
      <button type="button">{say.skip}</button>
    </div>
  );
}
