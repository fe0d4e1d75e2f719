import type { Texts } from "../en/settings.ts";

export const texts: Texts = {
  readOnly: "Só quem organiza pode mudar isto, e só entre jogos.",
  houseRules: "Regras da casa",
  presets: { strict: "Rígidas", usual: "Normais", anything: "Vale tudo" },
  rules: {
    phrases: ["Compostos e expressões", "“Lua de mel” conta como uma pista"],
    acronyms: ["Siglas e abreviaturas", "“ONU” e “F.B.I.” valem"],
    homophones: ["Homófonos e acentos", "“Cela” pode indicar SELA"],
    rhymes: ["Rimas", "Basta a pista rimar. Só os jogadores podem julgar"],
    expert: ["Pistas avançadas", "Os números 0 e ilimitado"],
  },
  properNames: "Nomes próprios (os jogadores julgam)",
  names: { none: "Nenhum", one: "Uma palavra", several: "Várias palavras" },
  firm: "Sempre: a pista trata do significado, nunca de letras ou posições na mesa, e não é forma nem composto de uma palavra visível.",
  spoken: [
    "Pistas em voz alta permitidas",
    "O número é opcional, e sem ele não há limite de palpites",
  ],
  turns: "Turnos em Duas chaves",
  timers: { off: "Desligada", warn: "Só avisa", enforce: "Passa a vez" },
  times: { clue: "Para a pista", guess: "Para adivinhar", firstClue: "Extra na primeira pista" },
  nudge: "Sem ampulheta, qualquer jogador pode dar um minuto a quem demora.",
  mode: "Modo",
  players: {
    classic: "4 ou mais",
    shared: "3, ou um sofá cheio",
    "two-keys": "2 ou mais",
    "one-team": "Desde 1, com bot",
  },
  eachRule: "Regra a regra",
  presetLines: {
    strict: "Uma palavra comum e um número de 1 a 9.",
    usual: "Uma palavra, que pode ser um nome. Valem o 0 e o ilimitado.",
    anything: "Também expressões, nomes completos, siglas, trocadilhos e rimas.",
    own: "Esta sala tem a sua própria mistura.",
  },
};
