import type { Texts } from "../en/solo.ts";
import { counted } from "../index.ts";

export const texts: Texts = {
  title: "Du und ein Bot",
  roles: {
    guess: ["Raten", "Er gibt Hinweise, du findest die Agenten."],
    clue: ["Hinweise geben", "Du siehst den Schlüssel, er rät."],
    "two-keys": ["Zwei Schlüssel", "Ihr habt je einen Schlüssel und wechselt euch ab."],
  },
  languages: "Der Bot spielt nur auf:",
  guest: "Inkognito",
  points: (count) => counted(count, { one: "Punkt", other: "Punkte" }),
  best: (result) => `Dein Rekord: ${result}`,
  newBest: (result) => `Neuer Rekord: ${result}!`,
};
