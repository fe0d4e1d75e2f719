import type { JSX } from "preact";
import type { Texts } from "../locales/en/setup.ts";
import { t, textsOf } from "../locales/index.ts";
import { Button } from "../ui/button.tsx";
import { Icon } from "../ui/icon.tsx";
import { CardsLine } from "./cards-line.tsx";
import { type Answers, answersOf, countPlayers, modeFor } from "./choose-mode.ts";
import { useRoom } from "./room-context.tsx";
import { opens } from "./sheets.tsx";

const setupTexts = textsOf<Texts>("setup");

/** Drawn like the icons, but here, so that only the lobby pays for them. */
const PICTURES = {
  apart: "M2 7h6v11H2zm14 0h6v11h-6zM11 12.5h2",
  together: "M5 11V6h14v5M2 11h4v3h12v-3h4v7H2zm3 7v2m14-2v2",
  teams: "M4 4l13 13m-3 2 5-5m-2 3 3 3M20 4 7 17m-2-3 5 5m-3-2-3 3",
  coop: "M9 7a5.5 5.5 0 1 0 .1 0m6 0a5.5 5.5 0 1 0 .1 0",
};

/** The host's two questions. The mode follows from the answers and from who is here. */
export function Questions(): JSX.Element {
  const say = setupTexts();
  const { room, act } = useRoom();
  const given = answersOf(room);
  const option = (
    name: keyof typeof PICTURES,
    question: keyof Answers,
    answer: boolean,
  ): JSX.Element => {
    const answers = { ...given, [question]: answer };
    // Where people sit has no bearing on a co-operative mode.
    const stays = given[question] === answer || (!given.teams && !answers.teams);
    // Only what this answer changes is sent, so that a quick second answer cannot undo the first.
    const settings = {
      mode: stays ? undefined : modeFor(answers, countPlayers(room)),
      spoken: question === "together" ? answer : undefined,
    };
    return (
      <Button on={given[question] === answer} onPress={() => act({ type: "settings", settings })}>
        <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
          <path d={PICTURES[name]} />
        </svg>
        {say[name]}
      </Button>
    );
  };
  return (
    <div class="questions">
      <fieldset>
        <legend>{say.where}</legend>
        <div class="choices">
          {option("apart", "together", false)}
          {option("together", "together", true)}
        </div>
      </fieldset>
      <fieldset>
        <legend>{say.how}</legend>
        <div class="choices">
          {option("teams", "teams", true)}
          {option("coop", "teams", false)}
        </div>
      </fieldset>
    </div>
  );
}

/** The game in one line. Each half opens its details, which only the host can change. */
export function Summary(): JSX.Element {
  const say = setupTexts();
  const { mode, spoken, timer } = useRoom().room.settings;
  const [name, line] = t.modes[mode];
  return (
    <div class="summary">
      <Button kind="tab" onPress={opens("settings")}>
        <small>{t.settings + t.colon}</small>{" "}
        <b>
          {name}{" "}
          {timer && (
            <>
              <Icon name="glass" />
              <span class="unseen">{t.timer}</span>
            </>
          )}
        </b>
        <span>{[line, spoken && say.spoken].filter(Boolean).join(" ")}</span>
      </Button>
      <CardsLine />
    </div>
  );
}
