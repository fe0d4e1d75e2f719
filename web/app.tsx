import type { JSX } from "preact";
import { readRoomCode } from "../worker/protocol/room-code.ts";
import { language } from "./i18n/index.ts";
import { lazy } from "./parts/lazy.tsx";
import { Toast } from "./parts/toast.tsx";
import { path } from "./route.ts";
import { Room } from "./screens/room.tsx";
import { useSignal } from "./signal.ts";

const Home = lazy(async () => (await import("./screens/home.tsx")).Home);
const Tv = lazy(async () => (await import("./screens/tv.tsx")).Tv);
const ReplayPage = lazy(async () => (await import("./screens/replay.tsx")).ReplayPage);
const Problem = lazy(async () => (await import("./screens/problem.tsx")).Problem);

function screenFor(address: string): JSX.Element {
  const [, typed, page = "", number] = address.toLowerCase().split("/");
  if (!typed) return <Home />;
  const code = readRoomCode(typed.replace(/%20/g, ""));
  if (!code) return <Problem problem={{ code: "unknown-room" }} />;
  if (page === "tv") return <Tv code={code} />;
  if (page === "replay") return <ReplayPage code={code} number={Number(number)} />;
  return <Room key={code} code={code} />;
}

export function App(): JSX.Element {
  useSignal(language);
  return (
    <>
      {screenFor(useSignal(path))}
      <Toast />
    </>
  );
}
