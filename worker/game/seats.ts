import type { KeyIndex, Seat, Team } from "./types.ts";

export interface Role {
  /** The colour that the seat wears. */
  team: Team | null;
  /** The team whose clues come from this seat. */
  gives: Team | null;
  /** The teams whose clues this seat answers. */
  guesses: readonly Team[];
  key: KeyIndex | null;
  /** Only one person fits. */
  single: boolean;
}

export const ROLES: Record<Seat, Role> = {
  "red-spymaster": { team: "red", gives: "red", guesses: [], key: 0, single: true },
  "blue-spymaster": { team: "blue", gives: "blue", guesses: [], key: 0, single: true },
  "red-operative": { team: "red", gives: null, guesses: ["red"], key: null, single: false },
  "blue-operative": { team: "blue", gives: null, guesses: ["blue"], key: null, single: false },
  "shared-operative": {
    team: null,
    gives: null,
    guesses: ["red", "blue"],
    key: null,
    single: false,
  },
  "red-side": { team: "red", gives: "red", guesses: ["blue"], key: 0, single: false },
  "blue-side": { team: "blue", gives: "blue", guesses: ["red"], key: 1, single: false },
};

export const SEATS = Object.keys(ROLES) as Seat[];

const WATCHER: Role = { team: null, gives: null, guesses: [], key: null, single: false };

export function roleOf(seat: Seat | null): Role {
  return seat ? ROLES[seat] : WATCHER;
}
