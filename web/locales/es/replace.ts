import type { Texts } from "../en/replace.ts";

export const texts: Texts = {
  who: "¿Quién ocupa este puesto para que siga la partida?",
  nobody:
    "Nadie de aquí puede ocupar este puesto. Invita a alguien o termina la partida en el menú.",
  computer: "Un bot",
};
