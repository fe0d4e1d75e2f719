import type { Texts } from "../en/class.ts";

export const texts: Texts = {
  title: "Pour une classe",
  chatOff: "Couper le chat et les réactions",
  another: "Une autre table identique",
  anotherHint:
    "Un nouveau salon, mêmes réglages et mêmes mots. La première personne à entrer en est l’hôte.",
  tables: "Autres tables",
  table: (number, code) => `Table ${number} : ${code}`,
  open: "Ouvrir",
};
