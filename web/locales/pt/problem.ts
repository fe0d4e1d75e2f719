import type { Texts } from "../en/problem.ts";

export const texts: Texts = {
  retry: "Tentar de novo",
  join: "Entrar como outra pessoa",
  home: "Ir para a página inicial",
  inUse: (name) => `${name} joga neste aparelho`,
  staysAway: (here, coming) =>
    `Este link traz para cá o lugar de ${coming}. ${here} ficaria ausente na sala, até quem organiza dar o seu lugar a outro aparelho.`,
  playAs: (name) => `Jogar como ${name}`,
  stayAs: (name) => `Continuar como ${name}`,
  oldBrowser: {
    tooOld:
      "Este navegador é muito antigo para esta página. Atualize-o, ou abra o link em outro aparelho.",
    showBoard: "Ainda pode servir de TV: mostrar o tabuleiro aqui",
    tvAddress: "Ainda pode servir de TV. Com o código da sua sala, abra",
    code: "CÓDIGO",
  },
};
