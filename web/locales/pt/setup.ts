import type { Texts } from "../en/setup.ts";
import { counted } from "../index.ts";

export const texts: Texts = {
  invite: "Convidar",
  where: "Onde vão jogar?",
  together: "Presencial",
  apart: "À distância",
  how: "Rivais ou aliados?",
  teams: "Rivais",
  coop: "Aliados",
  spoken: "As pistas são ditas em voz alta.",
  better: (count, mode) => `Para ${count}, melhor ${mode}`,
  sofaHint: "Aqui fica um tablet, que adivinha pelas duas cores.",
  beTablet: "Este é o tablet",
  watch: "Só assistir",
  dealSeats: "Sortear lugares",
  leftOut: (names) => `Fora do sorteio por ausência: ${names}`,
  start: "Começar o jogo",
  startWithout: (names) => `Falta quem dá as pistas: ${names}.`,
  cards: "Cartas",
  pictures: "Imagens",
  decks: (count) => `${count} baralhos`,
  ownWords: (count) => counted(count, { one: "própria", other: "próprias" }),
};
