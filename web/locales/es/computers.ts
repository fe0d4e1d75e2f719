import type { Texts } from "../en/computers.ts";
import { counted } from "../index.ts";

export const texts: Texts = {
  manners: { bold: "Audaz", careful: "Prudente" },
  manner: (name, manner) => `Estilo de ${name}: ${manner}. Toca para cambiarlo`,
  says: {
    unknown: "No conozco esa palabra.",
    "no-link": "La conozco, pero no encaja con ninguna.",
    nothing: "No me queda ningún indicio: no me arriesgo.",
    earlier: "Vuelvo a una pista anterior.",
    "long-shot": "Me la juego: no tengo nada mejor.",
    done: "Ya están todas las que pedías.",
    unsure: "No veo otra clara. Me planto.",
    torn: "Dudo entre varias. Me planto.",
    pass: "Iría a ciegas, así que paso.",
    gaps: "Aquí hay palabras que no conozco: de esas no daré pistas.",
    stumped: "No tengo pista para las que nos quedan. ¡Suerte!",
  },
  another: "¿Otra pista?",
  readAs: (word) => `Lo he leído como «${word}».`,
  torn: (cards) => `Dudaba entre ${cards}.`,
  unclued: (cards) => `No tenía pista para ${cards}.`,
  allKnown: "Los bots conocen todas las palabras de esta lista.",
  unknown: (count) =>
    `Los bots no conocen ${counted(count, { one: "palabra", other: "palabras" })} de esta lista`,
  cannot: "No pueden adivinarlas ni dar pistas sobre ellas:",
};
