import { LIMITS } from "../../../worker/protocol/limits.ts";
import type { Texts } from "../en/connection.ts";

export const texts: Texts = {
  connecting: "Verbinde…",
  reconnecting: "Verbinde neu…",
  notLoaded: "Nicht geladen. Prüfe deine Verbindung.",
  retryAt: (time) => `Versuch es um ${time} wieder.`,
  refusals: {
    offline: "Keine Verbindung: Das kam vielleicht nicht an.",
    "too-fast": "Zu viel auf einmal. Warte kurz.",
    "server-error": "Serverfehler. Versuch es wieder.",
    "storage-failed": "Nicht gespeichert, nichts geändert. Versuch es in einer Minute wieder.",
    quota: "Das Tageslimit der Seite ist erreicht. Dein Spiel bleibt erhalten.",
    "timed-out": "Verbindung verloren.",
    "name-needed": "Gib einen Namen ein.",
    "name-too-long": `Ein Name hat höchstens ${LIMITS.name} Zeichen.`,
    "few-words": "Die Liste hat zu wenige Wörter.",
    "computers-need-deck": "Bots spielen nur mit Wörtern, auf Spanisch oder Englisch.",
  },
};
