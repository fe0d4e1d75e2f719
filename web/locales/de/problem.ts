import type { Texts } from "../en/problem.ts";

export const texts: Texts = {
  retry: "Erneut versuchen",
  join: "Neu beitreten",
  home: "Zur Startseite",
  inUse: (name) => `An diesem Gerät spielt ${name}`,
  staysAway: (here, coming) =>
    `Dieser Link holt den Platz von ${coming} hierher. ${here} bliebe offline im Raum, bis der Host den Platz an ein anderes Gerät übergibt.`,
  playAs: (name) => `Als ${name} spielen`,
  stayAs: (name) => `${name} bleiben`,
  oldBrowser: {
    tooOld:
      "Dieser Browser ist zu alt für diese Seite. Aktualisiere ihn oder öffne den Link auf einem anderen Gerät.",
    showBoard: "Als Fernseher taugt er noch: Spielfeld hier zeigen",
    tvAddress: "Als Fernseher taugt er noch. Öffne mit deinem Raumcode",
    code: "CODE",
  },
};
