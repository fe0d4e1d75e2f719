import type { Texts } from "../en/lobby.ts";

export const texts: Texts = {
  modes: {
    classic: ["Klassisch", "Zwei Teams suchen um die Wette."],
    shared: ["Ein Ermittler", "Zwei Chefs, ein Ermittler für beide."],
    "two-keys": ["Zwei Schlüssel", "Zwei Seiten raten und gewinnen zusammen."],
    "one-team": ["Ein Team", "Alle gegen das Spiel."],
  },

  invite: "Lade Freunde ein",
  players: "Spieler",
  sit: "Hinsetzen",
  watching: "Publikum",
  unseated: "Ohne Platz",
  seeKey: "Du siehst den Schlüssel und darfst seine Karten nicht mehr raten.",
  tablet: "Tablet",
  addComputer: "Bot",
  add: "Hinzufügen",
  remove: "Entfernen",
  computer: "Bot",
  you: "du",
  host: "Host",
  away: "offline",
  settings: "Modus & Regeln",
  words: "Wörter",
  missing: (seats) =>
    seats.length > 1 ? `Noch ${seats.length} Plätze zu besetzen` : `Es fehlt: ${seats[0]}`,
  waitHost: (name) => `Warten, bis ${name} startet`,
  takeSeat: "Wähle einen Platz",
  score: "Siege",
  together: (won, lost) => `Zusammen: ${won} gewonnen, ${lost} verloren`,

  manage: "Spieler verwalten",
  hostAway: "Der Host ist seit einer Minute offline.",
  takeOver: "Übernehmen",
  nowHost: (name) => `${name} ist jetzt Host`,
  nowSeated: (name, seat) => `${name} → ${seat}`,
};
