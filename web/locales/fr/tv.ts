import type { Texts } from "../en/tv.ts";

export const texts: Texts = {
  scan: "Scanne pour jouer",
  orType: (site) => `ou va sur ${site} et tape`,
  empty: "On attend le premier joueur",
};
