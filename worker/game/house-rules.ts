/** The flexible rules that a group agrees on before a game. */
export interface HouseRules {
  /** A compound or set phrase of several words counts as one clue. */
  phrases: boolean;
  properNames: "none" | "one" | "several";
  acronyms: boolean;
  /** Sound-alikes and accent changes may be played on. */
  homophones: boolean;
  /** Only people can judge this one. */
  rhymes: boolean;
  /** The numbers 0 and unlimited may be given. */
  expert: boolean;
}

export const HOUSE_PRESETS: Record<"strict" | "usual" | "anything", HouseRules> = {
  strict: {
    phrases: false,
    properNames: "none",
    acronyms: false,
    homophones: false,
    rhymes: false,
    expert: false,
  },
  usual: {
    phrases: false,
    properNames: "one",
    acronyms: false,
    homophones: false,
    rhymes: false,
    expert: true,
  },
  anything: {
    phrases: true,
    properNames: "several",
    acronyms: true,
    homophones: true,
    rhymes: true,
    expert: true,
  },
};
