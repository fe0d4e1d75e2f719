import type { JSX } from "preact";
import { REGIONS, type Region } from "../../worker/protocol/settings.ts";
import type { Texts } from "../locales/en/home.ts";
import { textsOf } from "../locales/index.ts";
import { Sheet } from "../ui/sheet.tsx";

const homeTexts = textsOf<Texts>("home");

interface Props {
  region: Region | undefined;
  onRegion(region: Region | undefined): void;
  onClose(): void;
}

/** The small print, and the one choice about a new room that few people need. */
export function About({ region, onRegion, onClose }: Props): JSX.Element {
  const say = homeTexts();
  return (
    <Sheet title={say.about} onClose={onClose}>
      <p>{say.life}</p>
      <label class="stack">
        {say.region}
        <select
          value={region ?? ""}
          onChange={(event) => onRegion(REGIONS.find((each) => each === event.currentTarget.value))}
        >
          <option value="">{say.nearMe}</option>
          {REGIONS.map((each) => (
            <option key={each} value={each}>
              {say.regions[each]}
            </option>
          ))}
        </select>
      </label>
      <small>{say.regionHint}</small>
    </Sheet>
  );
}
