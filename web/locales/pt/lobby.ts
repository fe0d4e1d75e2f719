import type { Texts } from "../en/lobby.ts";

export const texts: Texts = {
  modes: {
    classic: ["Clássico", "Duas cores à caça dos seus espiões."],
    shared: ["Agente único", "Dois mestres rivais, um agente para os dois."],
    "two-keys": ["Duas chaves", "Dois lados trocam pistas e vencem juntos."],
    "one-team": ["Todos juntos", "O grupo contra o próprio jogo."],
  },

  invite: "Convide os amigos",
  players: "Jogadores",
  sit: "Sentar aqui",
  watching: "Plateia",
  unseated: "Sem lugar",
  seeKey: "Vai ver a chave e não poderá adivinhar com ela neste jogo.",
  tablet: "tablet",
  addComputer: "Bot",
  add: "Adicionar",
  remove: "Remover",
  computer: "bot",
  you: "você",
  host: "organiza",
  away: "ausente",
  settings: "Modo e regras",
  words: "Palavras",
  missing: (seats) =>
    seats.length > 1 ? `Falta ocupar ${seats.length} lugares` : `Falta: ${seats[0]}`,
  waitHost: (name) => `${name} vai começar o jogo`,
  takeSeat: "Escolha um lugar para jogar",
  score: "Vitórias",
  together: (won, lost) =>
    `Juntos: ${won} vitória${won === 1 ? "" : "s"}, ${lost} derrota${lost === 1 ? "" : "s"}`,

  manage: "Gerir jogadores",
  hostAway: "Quem organiza está ausente há um minuto.",
  takeOver: "Assumir",
  nowHost: (name) => `Agora ${name} organiza`,
  nowSeated: (name, seat) => `${name} → ${seat}`,
};
