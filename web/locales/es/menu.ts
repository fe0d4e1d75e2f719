import type { Texts } from "../en/menu.ts";

export const texts: Texts = {
  invite: "Invitar o ver en una TV",
  games: "Partidas anteriores",
  sound: "Sonidos",
  transfer: "Pasar a otro dispositivo",
  rename: "Cambiar nombre",
  endGame: "Terminar esta partida",
  leave: "Salir de la sala",
  home: "Inicio",
  life: "Una sala se borra tras 30 días sin jugar, o tras un año si tiene nombre.",
  tv: "En una TV",
  tvHint:
    "Abre esta dirección en el navegador de la TV. No pide nombre y solo recibe la clave al final.",
  transferHint:
    "Escanea el código o abre el enlace en tu otro dispositivo. Quien lo abra se queda con tu puesto, así que no lo compartas. Sirve una vez, durante dos minutos.",
  transferLeft: (seconds) => `Quedan ${seconds} s`,
  transferAgain: "Crear otro enlace",
  seatOf: (name) => `Puesto de ${name}`,
  makeHost: "Ceder el mando",
  handSeat: "¿Volvió en otro navegador? Pasar su puesto a…",
  lock: "Cerrar la sala a gente nueva",
  locked: "La sala está cerrada a gente nueva.",
  hostHint: "Si quien organiza lleva un minuto ausente, puedes tomar el relevo.",
  keyWarning: (name) => `${name} verá la clave y no podrá adivinar con ella en esta partida.`,
  leavesSeat: (name, seat) => `${name} deja su puesto (${seat}) en plena partida.`,
  losesSeat: (name) => `${name} se queda sin puesto.`,
  changeSeat: "Cambiar de puesto",
  cancel: "Cancelar",
};
