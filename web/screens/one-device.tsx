/** `/play`: a game for people who share one phone or tablet. It needs no room and no connection. */
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { recall, remember } from "../device/storage.ts";
import { ENDING_MS, Finale } from "../finale/finale.tsx";
import { Play } from "../game/play.tsx";
import type { Texts } from "../locales/en/one-device.ts";
import { textsOf } from "../locales/index.ts";
import { type DeviceGame, play, takenBack, viewOf } from "../one-device/game.ts";
import { HandOver } from "../one-device/hand-over.tsx";
import { dealNext, Setup } from "../one-device/setup.tsx";
import { PeekButton, SpokenClue } from "../one-device/spymaster-bar.tsx";
import { Button } from "../ui/button.tsx";
import "../styles/one-device.css";

const deviceTexts = textsOf<Texts>("one-device");

/** The card that ends a turn is seen to turn over before the device is passed on. */
const REVEAL_MS = 1200;

interface Props {
  played: DeviceGame;
  onChange(played: DeviceGame): void;
  onNext(): unknown;
  onSetup(): void;
}

function PassAndPlay({ played, onChange, onNext, onSetup }: Props): JSX.Element {
  const say = deviceTexts();
  const [peeking, setPeeking] = useState(false);
  // Nobody holds the device after a reload, until they say so.
  const [holder, setHolder] = useState<string | null>(null);
  const view = viewOf(played, peeking);
  const { game, you } = view;
  const seat = you?.seat ?? null;
  const revealing = !!holder && !!seat && holder !== seat && game?.log.at(-1)?.type === "guess";
  useEffect(() => {
    const timer = revealing ? setTimeout(() => setHolder(null), REVEAL_MS) : 0;
    return () => clearTimeout(timer);
  }, [revealing]);

  const before = takenBack(played);
  const undo = before ? () => onChange(before) : undefined;
  if (game && seat && holder !== seat && !revealing) {
    return <HandOver key={seat} game={game} onReady={() => setHolder(seat)} onUndo={undo} />;
  }
  const leads = !revealing && seat?.endsWith("spymaster");
  return (
    <Play
      view={
        revealing && you ? { ...view, you: { ...you, seat: null, can: [], choices: [] } } : view
      }
      send={async (draft) => {
        onChange(play(played, draft));
        return null;
      }}
      now={Date.now}
      title={say.title}
      buttons={<Button kind="bare" icon="menu" label={say.change} onPress={onSetup} />}
      passed={{ clueForm: <SpokenClue />, clueHint: say.sayIt }}
      tools={leads && <PeekButton onPeek={setPeeking} />}
      ending={
        <Finale
          tools={
            <Button kind="tool" onPress={onSetup}>
              {say.change}
            </Button>
          }
          next={
            <Button kind="main" wait={ENDING_MS} onPress={onNext}>
              {say.again}
            </Button>
          }
        />
      }
    />
  );
}

export function OneDevice(): JSX.Element {
  const [played, setPlayed] = useState(() => recall("deviceGame"));
  const unfinished = !!played && played.facts.at(-1)?.type !== "end";
  const [choosing, setChoosing] = useState(!unfinished && !history.state?.playing);
  useEffect(() => history.replaceState({ ...history.state, playing: !choosing }, ""), [choosing]);
  const keep = (next: DeviceGame): void => {
    remember("deviceGame", next);
    setPlayed(next);
  };
  const start = async (): Promise<void> => {
    const dealt = await dealNext();
    if (!dealt) return;
    keep(dealt);
    setChoosing(false);
  };
  if (choosing || !played) {
    return <Setup onStart={start} onResume={unfinished ? () => setChoosing(false) : undefined} />;
  }
  return (
    <PassAndPlay
      key={played.number}
      played={played}
      onChange={keep}
      onNext={start}
      onSetup={() => setChoosing(true)}
    />
  );
}
