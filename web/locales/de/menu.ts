import type { Texts } from "../en/menu.ts";

export const texts: Texts = {
  invite: "Einladen oder am TV zeigen",
  games: "Frühere Spiele",
  sound: "Töne",
  transfer: "Gerät wechseln",
  rename: "Namen ändern",
  endGame: "Spiel beenden",
  leave: "Raum verlassen",
  home: "Startseite",
  life: "Ein Raum wird nach 30 Tagen ohne Spiel gelöscht, mit Namen erst nach einem Jahr.",
  tv: "Am Fernseher",
  tvHint:
    "Öffne diese Adresse im Browser des Fernsehers. Er braucht keinen Namen und bekommt den Schlüssel erst am Ende.",
  transferHint:
    "Scanne den Code oder öffne den Link auf deinem anderen Gerät. Wer ihn öffnet, bekommt deinen Platz, also behalte ihn für dich. Er gilt einmal, zwei Minuten lang.",
  transferLeft: (seconds) => `Noch ${seconds} s`,
  transferAgain: "Neuer Link",
  seatOf: (name) => `Platz von ${name}`,
  makeHost: "Zum Host machen",
  handSeat: "In einem anderen Browser zurück? Platz übergeben an…",
  lock: "Raum für Neue sperren",
  locked: "Der Raum ist für Neue gesperrt.",
  hostHint: "Ist der Host eine Minute offline, kannst du übernehmen.",
  keyWarning: (name) => `${name} sieht den Schlüssel und darf seine Karten nicht mehr raten.`,
  leavesSeat: (name, seat) => `${name} verlässt mitten im Spiel den Platz (${seat}).`,
  losesSeat: (name) => `${name} verliert den Platz.`,
  changeSeat: "Platz wechseln",
  cancel: "Abbrechen",
};
