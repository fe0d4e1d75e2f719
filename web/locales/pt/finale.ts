import type { Texts } from "../en/finale.ts";
import { counted } from "../index.ts";

const agents = (count: number): string => counted(count, { one: "espião", other: "espiões" });

export const texts: Texts = {
  skip: "Avançar",
  turnsOver: (name) => `${name} revela…`,
  lastCard: "A última carta…",
  theAssassin: "O assassino!",
  wellPlayed: (names) => `Parabéns, ${names}`,
  nextTime: (names) => `Foi pena, ${names}`,
  others: (count) => `mais ${count}`,
  decidedBy: "Carta decisiva",
  honours: "Destaques",
  awards: {
    "best-clue": {
      title: "Melhor pista",
      reason: (count, clue) => `${agents(count)} com ${clue || "uma pista"}`,
    },
    "longest-run": { title: "Maior sequência", reason: (count) => `${agents(count)} seguidos` },
    "cool-head": { title: "Sangue-frio", reason: (count) => `${agents(count)} na morte súbita` },
    "mind-reader": {
      title: "Telepatia",
      reason: (_, clue) => `Todas as cartas de ${clue || "uma pista"}`,
    },
    "last-agent": { title: "Caso encerrado", reason: (_, card) => `O último espião: ${card}` },
    "sure-hand": { title: "Mão certeira", reason: (count) => `${count} palpites, nenhum erro` },
    "steady-guide": {
      title: "Guia de confiança",
      reason: (count) => `${count} pistas, todas úteis`,
    },
    "first-contact": {
      title: "Primeiro achado",
      reason: (_, card) => `O primeiro espião: ${card}`,
    },
    icebreaker: {
      title: "Quebra-gelo",
      reason: (_, clue) => (clue ? `A primeira pista: ${clue}` : "Deu a primeira pista"),
    },
    "leap-of-faith": { title: "Tiro no escuro", reason: (_, card) => `Arriscou ${card}` },
  },
  keys: { both: "As duas chaves", red: "Chave vermelha", blue: "Chave azul" },
  rematch: "Jogar de novo",
  rotate: "Trocar mestres",
  newTeams: "Novas equipes",
  review: "Rever",
  lobby: "Sala",
  replayAt: "Veja pista a pista",
  playAt: "Venha jogar",
  saved: "Imagem guardada",
  notDrawn: "Não deu para criar a imagem. Verifique a internet e tente de novo.",
};
