import type { Texts } from "../en/replay.ts";

export const texts: Texts = {
  game: (number) => `Jogo ${number}`,
  games: "Jogos anteriores",
  none: "Os jogos terminados aparecem aqui: ficam guardados os últimos 20.",
  deal: "O início",
  meant: "A intenção",
  guessed: "O que saiu",
  unmarked: "Nenhuma carta marcada",
  waivers: { rival: "Permitida pelo rival", honour: "Com palavra de honra" },
  previous: "Anterior",
  next: "Seguinte",
  toRoom: "Ir para a sala",
};
