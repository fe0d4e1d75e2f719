import type { Texts } from "../en/replace.ts";

export const texts: Texts = {
  who: "Qui prend cette place pour que la partie continue ?",
  nobody:
    "Personne ici ne peut prendre cette place. Invite quelqu’un, ou arrête la partie depuis le menu.",
  computer: "Un bot",
};
