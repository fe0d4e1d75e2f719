import type { Texts } from "../en/computers.ts";
import { counted } from "../index.ts";

export const texts: Texts = {
  manners: { bold: "Ousado", careful: "Prudente" },
  manner: (name, manner) => `Estilo de ${name}: ${manner}. Toque para mudar`,
  says: {
    unknown: "Não conheço essa palavra.",
    "no-link": "Conheço, mas nenhuma carta combina.",
    nothing: "Fiquei sem ideias: não arrisco.",
    earlier: "Volto a uma pista anterior.",
    "long-shot": "Vou arriscar: não tenho nada melhor.",
    done: "Já foram todas.",
    unsure: "Nada mais combina. Fico por aqui.",
    torn: "Estou na dúvida. Fico por aqui.",
    pass: "Seria às cegas, por isso passo.",
    gaps: "Há aqui palavras que não conheço: para essas não dou pistas.",
    stumped: "Não tenho pista para as que faltam. Boa sorte!",
  },
  another: "Outra pista?",
  readAs: (word) => `Entendi “${word}”.`,
  torn: (cards) => `Hesitou entre ${cards}.`,
  unclued: (cards) => `Não tinha pista para ${cards}.`,
  allKnown: "Os bots conhecem todas as palavras desta lista.",
  unknown: (count) =>
    `Os bots não conhecem ${counted(count, { one: "palavra", other: "palavras" })} desta lista`,
  cannot: "Não podem adivinhar nem dar pistas para estas:",
};
