import type { Texts } from "../en/settings.ts";

export const texts: Texts = {
  readOnly: "Solo se cambian entre partidas, y lo hace quien organiza.",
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
  mode: "Modo",
  players: {
    classic: "4 o más",
    shared: "3, o un sofá entero",
    "two-keys": "2 o más",
    "one-team": "1 con un bot, o más",
  },
  eachRule: "Regla por regla",
  presetLines: {
    strict: "Una palabra común y un número del 1 al 9.",
    usual: "Una palabra, que puede ser un nombre propio. Valen el 0 y el ilimitado.",
    anything: "También frases, nombres completos, siglas, homófonos y rimas.",
    own: "Esta sala tiene su propia mezcla.",
  },
};
