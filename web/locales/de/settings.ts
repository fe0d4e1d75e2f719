import type { Texts } from "../en/settings.ts";

export const texts: Texts = {
  readOnly: "Das ändert nur der Host, und nur zwischen den Spielen.",
  houseRules: "Hausregeln",
  presets: { strict: "Streng", usual: "Normal", anything: "Alles geht" },
  rules: {
    phrases: ["Feste Wendungen", "„Kalter Krieg“ zählt als ein Hinweis"],
    acronyms: ["Abkürzungen", "„UNO“ und „Lkw“ gelten"],
    homophones: ["Gleichklang und Akzente", "„Wahl“ darf WAL meinen"],
    rhymes: ["Reime", "Ein Reim genügt als Verbindung. Das beurteilt ihr selbst"],
    expert: ["Profi-Hinweise", "Die Zahlen 0 und unbegrenzt"],
  },
  properNames: "Eigennamen (beurteilt ihr selbst)",
  names: { none: "Keine", one: "Ein Wort", several: "Auch mehrere" },
  firm: "Immer gilt: Ein Hinweis zielt auf die Bedeutung, nie auf Buchstaben oder die Lage der Karten, und ist keine Form oder Zusammensetzung eines sichtbaren Worts.",
  spoken: ["Mündliche Hinweise erlaubt", "Die Zahl ist dann optional, ohne sie gibt es kein Limit"],
  turns: "Züge bei „Zwei Schlüssel“",
  timers: { off: "Aus", warn: "Warnt nur", enforce: "Beendet Zug" },
  times: { clue: "Für den Hinweis", guess: "Zum Raten", firstClue: "Extra beim ersten Hinweis" },
  nudge: "Ohne Sanduhr dürfen alle eine Frist von einer Minute setzen.",
  mode: "Modus",
  players: {
    classic: "Ab 4",
    shared: "Ab 3, auch vom Sofa",
    "two-keys": "Ab 2",
    "one-team": "Ab 1 mit Bot",
  },
  eachRule: "Regel für Regel",
  presetLines: {
    strict: "Ein einfaches Wort und eine Zahl von 1 bis 9.",
    usual: "Ein Wort, auch ein Name. 0 und unbegrenzt sind erlaubt.",
    anything: "Auch Wendungen, volle Namen, Abkürzungen, Wortspiele und Reime.",
    own: "Dieser Raum hat seine eigene Mischung.",
  },
};
