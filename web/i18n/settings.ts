import { texts } from "./index.ts";

export const settingsTexts = texts({
  en: {
    readOnly: "These change only between games, and only by the host.",
    houseRules: "House rules",
    presets: { strict: "Strict", usual: "Usual", anything: "Anything goes" },
    rules: {
      phrases: ["Compounds and set phrases", "“Hot dog” counts as one clue"],
      acronyms: ["Acronyms and abbreviations", "“UN” and “F.B.I.” are clues"],
      homophones: ["Sound-alikes and accents", "“Knight” may point to NIGHT"],
      rhymes: ["Rhymes", "A clue may link by rhyme alone. Only people can judge this"],
      expert: ["Expert clues", "The numbers 0 and unlimited"],
    },
    properNames: "Proper names (only people can judge these)",
    names: { none: "None", one: "One word", several: "Several words" },
    firm: "Always: a clue is about meaning, never letters or places on the table, and is no form or compound of a visible word.",
    spoken: [
      "Clues may be spoken",
      "The number is then optional, and with none there is no cap on guesses",
    ],
    turns: "Turns in Two keys",
    timers: { off: "Off", warn: "Only warns", enforce: "Ends the turn" },
    times: { clue: "For the clue", guess: "For guessing", firstClue: "Extra for the first clue" },
    nudge: "With no timer, any player can give one minute to whoever is thinking.",
  },
  es: {
    readOnly: "Solo se cambian entre partidas, y lo hace el anfitrión.",
    houseRules: "Reglas de la casa",
    presets: { strict: "Estrictas", usual: "Habituales", anything: "Todo vale" },
    rules: {
      phrases: ["Compuestos y frases hechas", "«Ojo de buey» cuenta como una pista"],
      acronyms: ["Siglas y abreviaturas", "«ONU» y «F.B.I.» valen"],
      homophones: ["Homófonos y tildes", "«Baca» puede apuntar a VACA"],
      rhymes: ["Rimas", "Basta con que la pista rime. Solo las personas pueden juzgarlo"],
      expert: ["Pistas de experto", "Los números 0 e ilimitado"],
    },
    properNames: "Nombres propios (los juzgan las personas)",
    names: { none: "Ninguno", one: "Una palabra", several: "Varias palabras" },
    firm: "Siempre: la pista trata del significado, no de letras ni de posiciones, y no es una forma ni un compuesto de una palabra visible.",
    spoken: [
      "Las pistas pueden decirse en voz alta",
      "El número es opcional, y sin él no hay límite de intentos",
    ],
    turns: "Turnos en Doble clave",
    timers: { off: "Sin reloj", warn: "Solo avisa", enforce: "Acaba el turno" },
    times: {
      clue: "Para la pista",
      guess: "Para adivinar",
      firstClue: "Extra para la primera pista",
    },
    nudge: "Sin reloj, cualquier jugador puede darle un minuto a quien esté pensando.",
  },
});
