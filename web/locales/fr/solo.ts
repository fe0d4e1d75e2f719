import type { Texts } from "../en/solo.ts";
import { counted } from "../index.ts";

export const texts: Texts = {
  title: "Toi et un bot",
  roles: {
    guess: ["Deviner", "Il donne les indices, tu trouves les espions."],
    clue: ["Faire deviner", "Tu vois la clé, il devine."],
    "two-keys": ["Deux clés", "Chacun sa clé, et les deux rôles tour à tour."],
  },
  languages: "Le bot ne joue qu’en :",
  guest: "Incognito",
  points: (count) => counted(count, { one: "point", other: "points" }),
  best: (result) => `Ton record : ${result}`,
  newBest: (result) => `Nouveau record : ${result} !`,
};
