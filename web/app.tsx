import type { JSX } from "preact";
import { readRoomCode } from "../worker/protocol/room-code.ts";
import { pictureNamer } from "./game/card-name.ts";
import { locale } from "./locales/index.ts";
import { path } from "./route.ts";
import { Room } from "./screens/room.tsx";
import { useSignal } from "./signal.ts";
import { lazy } from "./ui/lazy.tsx";
import { Toast } from "./ui/toast.tsx";

const Page = lazy(
  async () => (await import("./screens/pages.tsx")).Page,
  "home",
  "example",
  "solo",
  "problem",
);
const Tv = lazy(async () => (await import("./screens/tv.tsx")).Tv, "problem");

function screenFor(address: string): JSX.Element {
  const [, name = "", page, number] = address.toLowerCase().split("/");
  const code = readRoomCode(name.replace(/%20/g, ""));
  if (!code) return <Page name={name} />;
  if (page === "tv") return <Tv code={code} />;
  if (page === "replay") return <Page name={name} replay={{ code, number: Number(number) }} />;
  return <Room key={code} code={code} />;
}

export function App(): JSX.Element {
  useSignal(locale);
  useSignal(pictureNamer);
  return (
    <>
      {screenFor(useSignal(path))}
      <Toast />
    </>
  );
}
