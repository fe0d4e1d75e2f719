export const texts = {
  scan: "Scan to play",
  orType: (site: string) => `or go to ${site} and type`,
  empty: "Waiting for the first player",
};

export type Texts = typeof texts;
