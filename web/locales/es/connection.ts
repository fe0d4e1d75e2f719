import { LIMITS } from "../../../worker/protocol/limits.ts";
import type { Texts } from "../en/connection.ts";

export const texts: Texts = {
  connecting: "Conectando…",
  reconnecting: "Reconectando…",
  notLoaded: "Esta parte no se cargó. Revisa tu conexión.",
  retryAt: (time) => `Vuelve a probar a partir de esta hora: ${time}.`,
  refusals: {
    offline: "No hay conexión: puede que eso no haya llegado.",
    "too-fast": "Demasiadas cosas a la vez. Espera un momento.",
    "server-error": "Algo falló en el servidor. Prueba otra vez.",
    "storage-failed": "No se pudo guardar, así que nada cambió. Prueba otra vez en un minuto.",
    quota: "Este sitio agotó su cupo gratuito de hoy. La partida está a salvo.",
    "timed-out": "Se perdió la conexión.",
    "name-needed": "Escribe un nombre.",
    "name-too-long": `Un nombre puede tener ${LIMITS.name} caracteres como máximo.`,
    "few-words": "A la lista le faltan palabras para un tablero.",
    "computers-need-deck": "Los bots solo juegan con palabras, en español o en inglés.",
  },
};
