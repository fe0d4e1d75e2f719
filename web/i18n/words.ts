import { texts } from "./index.ts";
import { counted } from "./plural.ts";

export const wordsTexts = texts({
  en: {
    language: "Language of the words",
    languages: { es: "Español", en: "English" },
    source: "Play with",
    sources: { deck: "The deck", mixed: "Deck and own words", custom: "Own words only" },
    hostOnly: "The host chooses the words.",
    own: "Your own words",
    hint: "Paste a list, one a line or with commas. It is kept in this browser.",
    file: "Pick a .txt or .csv file",
    reading: "Reading the list…",
    read: (count: number) => `${counted(count, "word")} read`,
    missing: (count: number) => `${count} more needed to play with these alone`,
    more: (count: number) => `and ${count} more`,
    skipped: {
      repeat: "Skipped as repeats",
      "too-long": "Skipped: over 30 characters",
      garbled: "Skipped as garbled: save the list as UTF-8",
      heading: "Skipped as titles",
      comment: "Skipped as comments",
      "no-word": "Skipped: no word in them",
      "over-limit": "Skipped: past the first 5,000",
    },
    problems: {
      "too-large": "That list is over 1 MB. Use a shorter one.",
      encoding:
        "That file is not UTF-8 text. In Excel, save it as “CSV UTF-8”; in Notepad, pick UTF-8 under Save As. Or copy the words and paste them here.",
    },
    mix: "Mix with the deck",
    alone: "Use these alone",
  },
  es: {
    language: "Idioma de las palabras",
    languages: { es: "Español", en: "English" },
    source: "Jugar con",
    sources: { deck: "El mazo", mixed: "Mazo y propias", custom: "Solo propias" },
    hostOnly: "El anfitrión elige las palabras.",
    own: "Tus propias palabras",
    hint: "Pega una lista, una por línea o con comas. Se guarda en este navegador.",
    file: "Elegir un archivo .txt o .csv",
    reading: "Leyendo la lista…",
    read: (count) => counted(count, "palabra leída", "palabras leídas"),
    missing: (count) => `${count === 1 ? "falta" : "faltan"} ${count} para jugar solo con ellas`,
    more: (count) => `y ${count} más`,
    skipped: {
      repeat: "Omitidas por repetidas",
      "too-long": "Omitidas: más de 30 caracteres",
      garbled: "Omitidas por ilegibles: guarda la lista como UTF-8",
      heading: "Omitidas por ser títulos",
      comment: "Omitidas por ser comentarios",
      "no-word": "Omitidas: no contienen una palabra",
      "over-limit": "Omitidas: pasan de las primeras 5000",
    },
    problems: {
      "too-large": "Esa lista pasa de 1 MB. Usa una más corta.",
      encoding:
        "Ese archivo no es texto UTF-8. En Excel, guárdalo como «CSV UTF-8»; en el Bloc de notas, elige UTF-8 en Guardar como. O copia las palabras y pégalas aquí.",
    },
    mix: "Mezclar con el mazo",
    alone: "Usar solo estas",
  },
});
