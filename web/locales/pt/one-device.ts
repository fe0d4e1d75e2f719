import type { Texts } from "../en/one-device.ts";
import { counted } from "../index.ts";

export const texts: Texts = {
  title: "Num só aparelho",
  pitch: "Passem o telefone ou tablet de mão em mão e digam as pistas em voz alta.",
  teams: "Quem joga?",
  twoTeams: "Duas equipes",
  oneTeam: "Todos juntos",
  ownList: "Usar uma lista minha",
  listChosen: (name) => `Lista: ${name}`,
  noList: "Retirar",
  shortList: (cards) => `A lista precisa de ${cards} palavras`,
  start: "Começar",
  resume: "Voltar ao jogo",
  abandon: "O jogo em curso será perdido.",
  change: "Cartas e equipes",
  again: "Jogar de novo",
  toSpymaster: { red: "Passe ao mestre vermelho", blue: "Passe ao mestre azul" },
  lookAway: "Os outros não podem olhar!",
  spymasterReady: "Sou o mestre",
  hold: "Segure para ver a chave",
  sayIt: "Diga uma palavra em voz alta e marque o número",
  said: "Já disse",
  toGuessers: { red: "É a vez dos vermelhos!", blue: "É a vez dos azuis!" },
  find: (count) =>
    `Ouçam a pista e encontrem ${counted(count, { one: "carta", other: "cartas" })}.`,
  guessersReady: "Vamos lá",
  lastCard: "A última carta",
  found: { red: "Um espião vermelho", blue: "Um espião azul", bystander: "Um civil" },
  undo: "Foi engano",
};
