import type { Texts } from "../en/words.ts";
import { counted } from "../index.ts";

export const texts: Texts = {
  own: "Tus propias palabras",
  hint: "Pega una lista: una por línea, con comas o desde una hoja de cálculo. Se guarda en este navegador.",
  file: "Elegir un archivo .txt o .csv",
  saved: "Listas guardadas",
  add: "Nueva lista",
  unnamed: (number) => `Lista ${number}`,
  name: "Nombre de la lista",
  language: "Idioma de la lista",
  anyLanguage: "El de la partida",
  unsaved:
    "Este navegador no tiene espacio para guardar la lista. Puedes jugarla ahora o exportarla.",
  problems: {
    "too-large": "Esa lista pasa de 1 MB. Usa una más corta.",
    encoding:
      "Ese archivo no es texto UTF-8. En Excel, guárdalo como «CSV UTF-8»; en el Bloc de notas, elige UTF-8 en Guardar como. O copia las palabras y pégalas aquí.",
  },

  whichColumn: "¿En qué columna están las palabras?",
  column: (number) => `Columna ${number}`,
  allColumns: "Todas las columnas son palabras",
  header: "La primera fila es de títulos",
  underWord: "Traducción, en pequeño en la carta",
  nothing: "Ninguna",
  readAs: "Leer como",
  forms: {
    guess: "Automático",
    columns: "Columnas",
    loose: "Palabras entre comas",
    lines: "Una por línea, tal cual",
  },

  count: (number) => counted(number, { one: "palabra", other: "palabras" }),
  inList: "Palabras de la lista",
  reading: "Leyendo la lista…",
  read: (number) => counted(number, { one: "palabra leída", other: "palabras leídas" }),
  missing: (number) => `${number === 1 ? "falta" : "faltan"} ${number} para jugar solo con ellas`,
  more: (number) => `Ver más (${number === 1 ? "queda" : "quedan"} ${number})`,
  changed: "Retocadas",
  skipped: {
    repeat: "Omitidas por repetidas",
    "too-long": "Omitidas: más de 30 caracteres",
    garbled: "Omitidas por ilegibles: guarda la lista como UTF-8",
    heading: "Omitidas por ser títulos",
    comment: "Omitidas: notas u otras columnas",
    "no-word": "Omitidas: no contienen una palabra",
    "over-limit": "Omitidas: pasan de las primeras 5000",
  },

  mix: "Mezclar con el mazo",
  alone: "Usar solo estas",
  playing: "La sala juega con esta lista.",
  notPlaying: "La sala aún no juega con estas palabras.",
  roomList: "La lista de la sala",
  uses: { deck: "sin usar", mixed: "en juego, con el mazo", custom: "en juego, sin el mazo" },
  resume: "Volver a usar",
  drop: "Dejar de usar",

  link: "Enviar enlace",
  linkHint:
    "El enlace lleva la lista entera, tal como está ahora. Quien lo abra tendrá su propia sala.",
  linkTooLong: (most) =>
    `En un enlace caben ${most} palabras. Exporta la lista y envía el archivo.`,
  export: "Exportar",
  delete: "Borrar",
  deleteWarning: "Este navegador olvidará la lista.",
  playShared: "Jugar con esta lista",
  sharedHint: "Tendrás una sala a la que invitar, y la lista se guardará en este navegador.",
  filledUp: "el mazo completa el tablero",
  brokenLink: "Esta lista no se abre",
  brokenLinkHint: "Su enlace está cortado o dañado. Pídelo otra vez.",
};
