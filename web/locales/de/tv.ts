import type { Texts } from "../en/tv.ts";

export const texts: Texts = {
  scan: "Scan dich rein",
  orType: (site) => `oder auf ${site} eingeben:`,
  empty: "Noch ist niemand da",
};
