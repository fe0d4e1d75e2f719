import type { Texts } from "../en/tv.ts";

export const texts: Texts = {
  scan: "Escanea y juega",
  orType: (site) => `o entra en ${site} y escribe`,
  empty: "Aún no ha llegado nadie",
};
