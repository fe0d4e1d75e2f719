import * as v from "valibot";
import { DECKS, defaultDeck, LANGUAGES } from "../content/catalog.ts";
import { isPictureDeck } from "../content/pictures.ts";
import { MODE_IDS, MODES } from "../game/modes/index.ts";
import { BOARDS, type BoardId } from "../game/types.ts";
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
  language: v.picklist(LANGUAGES.map(({ id }) => id)),
  decks: v.pipe(
    v.array(v.picklist(DECKS.map(({ id }) => id))),
    v.minLength(1),
    v.transform((ids) => [...new Set(ids)]),
    // A board is all words or all pictures, of one kind.
    v.check((ids) => ids.length === 1 || !ids.some(isPictureDeck)),
  ),
  board: v.picklist(Object.keys(BOARDS) as BoardId[]),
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
  solo: v.optional(v.boolean()),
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

/** A language brings its default deck, decks bring their language, and a mode its board. */
export function patchSettings(settings: Settings, patch: SettingsPatch): Settings {
  const next = { ...settings, ...patch, rules: { ...settings.rules, ...patch.rules } };
  // Own words mix with words, so they end a choice of pictures, as pictures end theirs.
  if (patch.decks?.some(isPictureDeck)) next.words = patch.words ?? "deck";
  const clash = next.words !== "deck" && next.decks.some(isPictureDeck);
  const languages = next.decks.map((id) => DECKS.find((deck) => deck.id === id)?.language);
  const foreign = languages.includes(next.language) ? null : languages.find(Boolean);
  // A program that knows nothing of decks may send them back as it got them.
  const echoed = foreign && `${patch.decks}` === `${settings.decks}`;
  if (clash || ((!patch.decks || echoed) && next.language !== settings.language)) {
    next.decks = [defaultDeck(next.language) ?? next.language];
  }
  if (foreign && patch.decks && !patch.language) next.language = foreign;
  if (!MODES[next.mode].traits.boards.includes(next.board)) next.board = "5x5";
  return next;
}
