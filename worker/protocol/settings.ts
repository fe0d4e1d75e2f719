import { HOUSE_PRESETS, type HouseRules } from "../game/house-rules.ts";
import type { BoardId, Language, ModeId } from "../game/types.ts";

export interface TimerSettings {
  /** Seconds for the spymaster, for the operatives, and extra for the game's first clue. */
  clue: number;
  guess: number;
  firstClue: number;
  /** Running out ends the turn, rather than only warning. */
  enforce: boolean;
}

export interface Settings {
  mode: ModeId;
  /** The language of the words. That of the interface belongs to each device. */
  language: Language;
  /** The ids of the decks whose words are pooled. */
  decks: string[];
  words: "deck" | "custom" | "mixed";
  board: BoardId;
  rules: HouseRules;
  timer: TimerSettings | null;
  /** Clues may be said aloud instead of typed. */
  spoken: boolean;
  /** The supply of turns in Two keys. */
  turns: 9 | 10 | 11;
  /** While one person plays with a computer, the room does the rival's covering. */
  solo?: boolean;
}

export const DEFAULT_SETTINGS: Settings = {
  mode: "classic",
  language: "es",
  decks: ["es"],
  words: "deck",
  board: "5x5",
  rules: HOUSE_PRESETS.usual,
  timer: null,
  spoken: false,
  turns: 9,
};

/** Cloudflare's location hints. */
export const REGIONS = ["wnam", "enam", "sam", "weur", "eeur", "apac", "oc", "afr", "me"] as const;
export type Region = (typeof REGIONS)[number];
