import type { Texts } from "../en/replace.ts";

export const texts: Texts = {
  who: "Quem fica com este lugar, para o jogo continuar?",
  nobody: "Ninguém aqui pode ficar com este lugar. Convide alguém, ou encerre o jogo no menu.",
  computer: "Um bot",
};
