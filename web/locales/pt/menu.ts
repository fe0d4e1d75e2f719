import type { Texts } from "../en/menu.ts";

export const texts: Texts = {
  invite: "Convidar, ou mostrar na TV",
  games: "Jogos anteriores",
  sound: "Sons",
  transfer: "Mudar de aparelho",
  rename: "Mudar de nome",
  endGame: "Encerrar o jogo",
  leave: "Sair da sala",
  home: "Página inicial",
  life: "Uma sala é apagada após 30 dias sem jogos, ou um ano se tiver nome.",
  tv: "Na TV",
  tvHint:
    "Abra este endereço no navegador da TV. Ela não precisa de nome e só recebe a chave no fim.",
  transferHint:
    "Leia este código, ou abra o link, no outro aparelho. Quem o abrir fica com o seu lugar, por isso não o mostre a ninguém. Vale uma vez, por dois minutos.",
  transferLeft: (seconds) => `Mais ${seconds} s`,
  transferAgain: "Criar outro link",
  seatOf: (name) => `Lugar de ${name}`,
  makeHost: "Passar o comando",
  handSeat: "Voltou em outro navegador? Dar este lugar a…",
  lock: "Trancar a sala",
  locked: "A sala está trancada: não entra mais ninguém.",
  hostHint: "Se quem organiza sair por um minuto, você pode assumir.",
  keyWarning: (name) => `${name} vai ver a chave e não poderá adivinhar com ela neste jogo.`,
  leavesSeat: (name, seat) => `${name} deixa o lugar (${seat}) durante o jogo.`,
  losesSeat: (name) => `${name} perde o lugar.`,
  changeSeat: "Mudar de lugar",
  cancel: "Cancelar",
};
