import type { Texts } from "../en/finale.ts";
import { counted } from "../index.ts";

const agents = (count: number): string => counted(count, { one: "Agent", other: "Agenten" });

export const texts: Texts = {
  skip: "Weiter",
  turnsOver: (name) => `${name} deckt auf…`,
  lastCard: "Die letzte Karte…",
  theAssassin: "Der Attentäter!",
  wellPlayed: (names) => `Gut gespielt, ${names}`,
  nextTime: (names) => `Kopf hoch, ${names}`,
  others: (count) => `${count} weitere`,
  decidedBy: "Letzte Karte",
  honours: "Ehrungen",
  awards: {
    "best-clue": {
      title: "Bester Hinweis",
      reason: (count, clue) => `${agents(count)} mit ${clue || "einem Hinweis"}`,
    },
    "longest-run": { title: "Längste Serie", reason: (count) => `${agents(count)} in Folge` },
    "cool-head": { title: "Kühler Kopf", reason: (count) => `${agents(count)} im Sudden Death` },
    "mind-reader": {
      title: "Telepathie",
      reason: (_, clue) => `Alle Karten zu ${clue || "einem Hinweis"}`,
    },
    "last-agent": { title: "Fall gelöst", reason: (_, card) => `Der letzte Agent: ${card}` },
    "sure-hand": { title: "Sichere Hand", reason: (count) => `${count} Versuche, kein Fehler` },
    "steady-guide": {
      title: "Klare Ansage",
      reason: (count) => `${count} Hinweise, keiner umsonst`,
    },
    "first-contact": { title: "Erstkontakt", reason: (_, card) => `Der erste Agent: ${card}` },
    icebreaker: {
      title: "Eisbrecher",
      reason: (_, clue) => (clue ? `Der erste Hinweis: ${clue}` : "Gab den ersten Hinweis"),
    },
    "leap-of-faith": { title: "Mutprobe", reason: (_, card) => `Hat ${card} gewagt` },
  },
  keys: { both: "Beide Schlüssel", red: "Schlüssel Rot", blue: "Schlüssel Blau" },
  rematch: "Revanche",
  rotate: "Chefs wechseln",
  newTeams: "Neue Teams",
  review: "Rückblick",
  lobby: "Lobby",
  replayAt: "Hinweis für Hinweis ansehen",
  playAt: "Spiel selbst",
  saved: "Bild gespeichert",
  notDrawn: "Das Bild ließ sich nicht erstellen. Prüfe die Verbindung und versuch es wieder.",
};
