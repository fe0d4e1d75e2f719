import type { Texts } from "../en/daily.ts";
import { counted } from "../index.ts";

export const texts: Texts = {
  title: "Desafio do dia",
  aim: "Encontre nove espiões e evite o assassino",
  rules: [
    "A pista indica as cartas que mais combinam com ela, tantas quantas diz o número. Outras chegam perto.",
    "Um civil acaba com o turno. O assassino acaba com o jogo.",
    "Depois das pistas, há uma última chance de encontrar os espiões que faltam, até errar.",
    "Os nove sem errar é um jogo perfeito. É sempre possível.",
  ],
  clues: "Pistas",
  clueOf: (clue, clues) => `Pista ${clue} de ${clues}`,
  toCome: "A seguir",
  toFind: (count) => `${count === 1 ? "Falta" : "Faltam"} ${count}`,
  lastChance: "Última chance",
  lastHint: (count) =>
    `${count === 1 ? "Falta" : "Faltam"} ${counted(count, { one: "espião", other: "espiões" })}. Não pode errar.`,
  hit: (word) => `${word} é um espião`,
  luckyHit: (word) => `${word} é um espião, mas de outra pista`,
  miss: (word) => `${word} era um civil`,
  skip: "Saltar pista",
  resumed: "Este ficou pela metade. Termine-o, e ainda conta para a sua sequência.",
  giveUp: "Parar aqui",
  unsaved: "Este navegador não guarda nada: se recarregar, o desafio recomeça.",

  results: {
    perfect: "Perfeito!",
    solved: "Missão cumprida",
    partial: "Alguns escaparam",
    lost: "O assassino!",
  },
  found: (found, agents) => `${found} de ${agents} espiões`,
  inARow: (days) => `${days} dias seguidos`,
  tapClue: "Toque numa pista para ver as cartas",
  seeResult: "Resultado",
  meant: "O que cada pista indicava",
  missed: "não encontrado",
  slip: "O seu erro:",
  copy: "Copiar resultado",
  copied: "Resultado copiado",
  next: (hours, minutes) => `Próximo desafio em ${hours} h ${minutes} min`,
  playToday: "Desafio de hoje",

  history: "Histórico",
  stats: { streak: "Sequência", best: "Recorde", played: "Jogados", perfect: "Perfeitos" },
  earlier: "Mês anterior",
  onward: "Mês seguinte",
  begun: "começado",
  unplayed: "não jogado",
  missedDays:
    "Toque num dia que perdeu para jogar. A sequência só conta os jogados no próprio dia.",
  words: "Idioma do desafio",
  notIn: (language) => `Não há desafio em ${language}.`,
  notYet: (date) => `O desafio de ${date} ainda é secreto.`,
  noSuchDay: "Não há desafio neste endereço.",
};
