import type { JSX } from "preact";
import type { RoomView } from "../../worker/protocol/view.ts";
import { ENDING_MS, Finale } from "../finale/finale.tsx";
import { finaleTexts } from "../finale/wording.ts";
import { linkTo } from "../route.ts";
import { Button } from "../ui/button.tsx";
import { lazy } from "../ui/lazy.tsx";
import { dealWarning, startWarning } from "./absences.ts";
import { obstacle, useRoom } from "./room-context.tsx";
import { opens } from "./sheets.tsx";

const BestLine = lazy(async () => (await import("../solo/best-line.tsx")).BestLine, "solo");

/** There are two teams, and enough people here to make different ones. */
function mayShuffle({ people, seats, traits }: RoomView): boolean {
  const dealt = people.filter((each) => each.connected && !each.watches);
  const hasTeams = !traits.absentRival && !seats.includes("shared-operative");
  const humans = dealt.filter((each) => !each.computer).length;
  return hasTeams && dealt.length >= seats.length && humans > 2;
}

/** The ending of a room's game: a replay to share, and each way into the next game. */
export function Ending(): JSX.Element {
  const say = finaleTexts();
  const here = useRoom();
  const { code, room, isHost, act } = here;
  const waiting = obstacle(here);
  const start = (teams: { rotate?: true; shuffle?: true }) => (): unknown =>
    act({ type: "start", ...teams });
  return (
    <Finale
      link={linkTo(`${code}/replay/${room.games}`)}
      tools={
        <>
          <Button kind="tool" onPress={opens("review")}>
            {say.review}
          </Button>
          {isHost && (
            <Button kind="tool" onPress={() => act({ type: "lobby" })}>
              {say.lobby}
            </Button>
          )}
        </>
      }
      next={
        <>
          {!waiting && mayShuffle(room) && (
            <Button wait={ENDING_MS} confirm={dealWarning(room)} onPress={start({ shuffle: true })}>
              {say.newTeams}
            </Button>
          )}
          {!waiting && room.rotates && (
            <Button wait={ENDING_MS} onPress={start({ rotate: true })}>
              {say.rotate}
            </Button>
          )}
          <Button
            kind="main"
            wait={ENDING_MS}
            off={!!waiting}
            confirm={startWarning(room)}
            onPress={start({})}
          >
            {waiting ?? say.rematch}
          </Button>
        </>
      }
    >
      {room.solo && <BestLine />}
    </Finale>
  );
}
