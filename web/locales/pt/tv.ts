import type { Texts } from "../en/tv.ts";

export const texts: Texts = {
  scan: "Aponte e jogue",
  orType: (site) => `ou abra ${site} e escreva`,
  empty: "À espera do primeiro jogador",
};
