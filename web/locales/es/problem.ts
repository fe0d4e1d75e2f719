import type { Texts } from "../en/problem.ts";

export const texts: Texts = {
  retry: "Probar otra vez",
  join: "Entrar como alguien nuevo",
  home: "Ir al inicio",
  inUse: (name) => `${name} está jugando en este dispositivo`,
  staysAway: (here, coming) =>
    `Este enlace trae aquí el puesto de ${coming}. ${here} quedaría en la sala como ausente, hasta que quien organiza pase su puesto a otro dispositivo.`,
  playAs: (name) => `Jugar como ${name}`,
  stayAs: (name) => `Seguir como ${name}`,
  oldBrowser: {
    tooOld:
      "Este navegador es demasiado antiguo para esta página. Actualízalo o abre el enlace en otro dispositivo.",
    showBoard: "Sí puede hacer de TV: mostrar aquí el tablero",
    tvAddress: "Sí puede hacer de TV. Con el código de tu sala, abre",
    code: "CÓDIGO",
  },
};
