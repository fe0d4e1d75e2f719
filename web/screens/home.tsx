import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { SITE } from "../../worker/content/site.ts";
import { readRoomCode } from "../../worker/protocol/room-code.ts";
import type { Region } from "../../worker/protocol/settings.ts";
import { usualLanguage } from "../daily/language.ts";
import { dailyStatus } from "../daily/progress.ts";
import { Example, example } from "../game/example.tsx";
import type { Texts } from "../locales/en/home.ts";
import { locale, t, textsOf } from "../locales/index.ts";
import { languageName } from "../locales/language-name.ts";
import { firstCards } from "../net/first-cards.ts";
import { openRoom } from "../net/open-room.ts";
import { opens, Sheets } from "../room/sheets.tsx";
import { go } from "../route.ts";
import { PlayNow } from "../solo/play-now.tsx";
import { Button } from "../ui/button.tsx";
import type { IconName } from "../ui/icon.tsx";
import { LocalePicker } from "../ui/locale-picker.tsx";
import { toast } from "../ui/toast.tsx";
import { About } from "./about.tsx";
import { RecentRooms } from "./recent-rooms.tsx";
import "../styles/pages.css";

const homeTexts = textsOf<Texts>("home");

function Way(props: { icon: IconName; name: string; hint: string; onPress(): void }): JSX.Element {
  return (
    <Button icon={props.icon} onPress={props.onPress}>
      <span>
        {props.name} <small>{props.hint}</small>
      </span>
    </Button>
  );
}

function dailyHint(): string {
  const say = homeTexts();
  const { done, streak } = dailyStatus();
  if (done) return say.dailyDone;
  if (streak) return say.streak(streak);
  const language = usualLanguage();
  return language === locale.value ? say.dailyHint : say.dailyIn(languageName(language));
}

function Join(): JSX.Element {
  const say = homeTexts();
  const [typed, setTyped] = useState("");
  const join = (event: Event): void => {
    event.preventDefault();
    const code = readRoomCode(typed);
    // A pasted link may be for a TV, a replay or a move between devices.
    if (code) go(`/${code}${/\/tv\b|\/replay\/\d+|#move=\w+/i.exec(typed)?.[0] ?? ""}`);
    else toast(say.badCode);
  };
  return (
    <form class="row" onSubmit={join}>
      <input
        aria-label={say.code}
        placeholder={say.code}
        autocomplete="off"
        autocapitalize="characters"
        spellcheck={false}
        onInput={(event) => setTyped(event.currentTarget.value)}
      />
      <Button>{say.join}</Button>
    </form>
  );
}

export function Home(): JSX.Element {
  const say = homeTexts();
  const [region, setRegion] = useState<Region>();
  const [sheet, setSheet] = useState<"about" | "solo">();
  const close = (): void => setSheet(undefined);
  return (
    <div class="home">
      <header class="bar">
        <Button kind="bare" onPress={opens("help")}>
          {t.help}
        </Button>
        <LocalePicker />
      </header>
      <main>
        <div class="title">
          <h1>
            {SITE.name
              .split(/(?<= )(\S)(?= )/)
              .map((part, at) => (at % 2 ? <i key={at}>{part}</i> : part))}
          </h1>
          <p>{say.tagline}</p>
        </div>
        <div class="scene" aria-hidden="true">
          <Example covered={2} keyed />
          <p class="stamp">{example().clue} 2</p>
        </div>
        <div class="stack start">
          <p>{say.pitch}</p>
          <Button kind="main" onPress={() => openRoom({ region, ...firstCards() })}>
            {say.create}
          </Button>
          <div class="ways">
            <Way
              icon="computer"
              name={say.playNow}
              hint={say.playNowHint}
              onPress={() => setSheet("solo")}
            />
            <Way icon="star" name={say.daily} hint={dailyHint()} onPress={() => go("/daily")} />
            <Way
              icon="people"
              name={say.oneDevice}
              hint={say.oneDeviceHint}
              onPress={() => go("/play")}
            />
          </div>
          <Join />
          <RecentRooms />
        </div>
      </main>
      <footer>
        <small>{say.credit}</small>
        <Button kind="bare" onPress={() => setSheet("about")}>
          {say.about}
        </Button>
      </footer>
      {sheet === "about" && <About region={region} onRegion={setRegion} onClose={close} />}
      {sheet === "solo" && <PlayNow region={region} onClose={close} />}
      <Sheets />
    </div>
  );
}
