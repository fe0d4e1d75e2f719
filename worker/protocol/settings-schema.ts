import * as v from "valibot";
import { MODE_IDS } from "../game/modes/index.ts";
import { LIMITS } from "./limits.ts";
import { REGIONS, type Settings } from "./settings.ts";

export const between = (min: number, max: number): v.GenericSchema<number> =>
  v.pipe(v.number(), v.integer(), v.minValue(min), v.maxValue(max));

const { min, max } = LIMITS.timerSeconds;

const RulesSchema = v.strictObject({
  phrases: v.boolean(),
  properNames: v.picklist(["none", "one", "several"]),
  acronyms: v.boolean(),
  homophones: v.boolean(),
  rhymes: v.boolean(),
  expert: v.boolean(),
});

export const SettingsSchema = v.strictObject({
  mode: v.picklist(MODE_IDS),
  language: v.picklist(["es", "en"]),
  words: v.picklist(["deck", "custom", "mixed"]),
  rules: RulesSchema,
  timer: v.nullable(
    v.strictObject({
      clue: between(min, max),
      guess: between(min, max),
      firstClue: between(0, max),
      enforce: v.boolean(),
    }),
  ),
  spoken: v.boolean(),
  turns: v.picklist([9, 10, 11]),
});

/** Strict, so that a misspelt setting is refused rather than ignored. */
export const SettingsPatchSchema = v.partial(
  v.strictObject({ ...SettingsSchema.entries, rules: v.partial(RulesSchema) }),
);
export type SettingsPatch = v.InferOutput<typeof SettingsPatchSchema>;

export const NewRoomSchema = v.strictObject({
  ...SettingsPatchSchema.entries,
  region: v.optional(v.picklist(REGIONS)),
});
export type NewRoom = v.InferOutput<typeof NewRoomSchema>;

export function patchSettings(settings: Settings, patch: SettingsPatch): Settings {
  return { ...settings, ...patch, rules: { ...settings.rules, ...patch.rules } };
}
