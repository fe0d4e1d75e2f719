import type { Texts } from "../en/computers.ts";
import { counted } from "../index.ts";

export const texts: Texts = {
  manners: { bold: "Audacieux", careful: "Prudent" },
  manner: (name, manner) => `${name}, style : ${manner}. Touche pour changer`,
  says: {
    unknown: "Je ne connais pas ce mot.",
    "no-link": "Je le connais, mais aucune carte ne colle.",
    nothing: "Plus aucune piste : je m’abstiens.",
    earlier: "Je reviens à un ancien indice.",
    "long-shot": "Je tente, faute de mieux.",
    done: "Le compte est bon.",
    unsure: "Rien d’autre ne colle. J’arrête là.",
    torn: "J’hésite trop. J’arrête là.",
    pass: "Ce serait à l’aveugle : je passe.",
    gaps: "Certains mots me sont inconnus : pas d’indice pour eux.",
    stumped: "Je sèche sur nos dernières cartes. À toi !",
  },
  another: "Un autre indice ?",
  readAs: (word) => `J’ai compris « ${word} ».`,
  torn: (cards) => `Hésitait entre ${cards}.`,
  unclued: (cards) => `Pas d’indice pour ${cards}.`,
  allKnown: "Les bots connaissent tous les mots de cette liste.",
  unknown: (count) =>
    `Les bots ignorent ${counted(count, { one: "mot", other: "mots" })} de cette liste`,
  cannot: "Ils ne peuvent ni les deviner ni les faire deviner :",
};
