import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { LIMITS } from "../../worker/protocol/limits.ts";
import { readRoomCode } from "../../worker/protocol/room-code.ts";
import { REGIONS, type Region } from "../../worker/protocol/settings.ts";
import type { NewRoom } from "../../worker/protocol/settings-schema.ts";
import { recall } from "../device/storage.ts";
import { explain } from "../i18n/explain.ts";
import { homeTexts } from "../i18n/home.ts";
import { language, switchLanguage, t } from "../i18n/index.ts";
import { api } from "../net/api.ts";
import { setUpSolo } from "../net/play-now.ts";
import { Button } from "../parts/button.tsx";
import { Example, example } from "../parts/example.tsx";
import { toast } from "../parts/toast.tsx";
import { go } from "../route.ts";
import { Sheets } from "../sheets/index.tsx";
import { opens } from "../sheets/open.ts";
import "../styles/pages.css";

async function create(settings: NewRoom, solo: boolean): Promise<void> {
  const { value, problem } = await api<{ code: string }>("", {
    ...settings,
    language: language.value,
  });
  const name = recall("name") ?? homeTexts().guest;
  const trouble = problem ?? (solo ? await setUpSolo(value.code, name) : null);
  if (trouble) toast(explain(trouble));
  else go(`/${value?.code}`);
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

function Recent(): JSX.Element | null {
  const rooms = (recall("rooms") ?? []).filter(({ at = 0 }) => Date.now() - at < LIMITS.roomLifeMs);
  if (!rooms.length) return null;
  return (
    <nav class="recent" aria-label={homeTexts().recent}>
      <h2>{homeTexts().recent}</h2>
      {rooms.slice(0, 6).map(({ code, at = 0 }) => (
        <a key={code} class="button" href={`/${code}`}>
          {code}{" "}
          <small>
            {new Date(at).toLocaleDateString(language.value, { day: "numeric", month: "short" })}
          </small>
        </a>
      ))}
    </nav>
  );
}

export function Home(): JSX.Element {
  const say = homeTexts();
  const [region, setRegion] = useState<Region>();
  return (
    <div class="home">
      <header class="bar">
        <Button kind="bare" onPress={opens("help")}>
          {say.help}
        </Button>
        <Button kind="bare" onPress={switchLanguage}>
          {t.otherLanguage}
        </Button>
      </header>
      <main>
        <div class="title">
          <h1>
            Santo <i>y</i> Seña
          </h1>
          <p>{say.tagline}</p>
        </div>
        <div class="scene" aria-hidden="true">
          <Example covered={2} keyed />
          <p class="stamp">{example().clue} 2</p>
        </div>
        <div class="stack start">
          <p>{say.pitch}</p>
          <Button kind="main" onPress={() => create({ region }, false)}>
            {say.create}
          </Button>
          <Button icon="computer" onPress={() => create({ region, mode: "one-team" }, true)}>
            <span>
              {say.playNow} <small>{say.playNowHint}</small>
            </span>
          </Button>
          <Join />
          <Recent />
        </div>
      </main>
      <footer>
        <label>
          {say.region}
          <select
            onChange={(event) =>
              setRegion(REGIONS.find((each) => each === event.currentTarget.value))
            }
          >
            <option value="">{say.nearMe}</option>
            {REGIONS.map((each) => (
              <option key={each} value={each}>
                {say.regions[each]}
              </option>
            ))}
          </select>
        </label>
        <small>
          {say.life} {say.credit}
        </small>
      </footer>
      <Sheets />
    </div>
  );
}
