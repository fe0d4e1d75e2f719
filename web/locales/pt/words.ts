import type { Texts } from "../en/words.ts";

// Intl makes zero singular, which nobody says.
const ending = (number: number): string => (number === 1 ? "" : "s");
const count = (number: number): string => `${number} palavra${ending(number)}`;

export const texts: Texts = {
  own: "As suas palavras",
  hint: "Cole uma lista: uma por linha, com vírgulas ou células de uma tabela. Fica guardada neste navegador.",
  file: "Escolher um .txt ou .csv",
  saved: "Listas guardadas",
  add: "Nova lista",
  unnamed: (number) => `Lista ${number}`,
  name: "Nome da lista",
  language: "Idioma da lista",
  anyLanguage: "O do jogo",
  unsaved: "Este navegador não tem espaço para a lista. Pode jogar com ela agora, ou exportá-la.",
  problems: {
    "too-large": "Essa lista tem mais de 1 MB. Use uma mais curta.",
    encoding:
      "Isso não é texto UTF-8. No Excel, guarde como “CSV UTF-8”; no Bloco de Notas, escolha UTF-8 ao guardar. Ou copie as palavras e cole aqui.",
  },

  whichColumn: "Em que coluna estão as palavras?",
  column: (number) => `Coluna ${number}`,
  allColumns: "Em todas as colunas",
  header: "A primeira linha tem títulos",
  underWord: "Tradução, em letra pequena na carta",
  nothing: "Nenhuma",
  readAs: "Ler como",
  forms: {
    guess: "Automático",
    columns: "Colunas",
    loose: "Palavras entre vírgulas",
    lines: "Uma por linha, tal como está",
  },

  count,
  inList: "Palavras da lista",
  reading: "Leitura da lista…",
  read: (number) => `${count(number)} lida${ending(number)}`,
  missing: (number) => `Precisa de mais ${number} para jogar só com estas`,
  more: (number) => `Ver mais (${number})`,
  changed: "Ajustadas",
  skipped: {
    repeat: "Ignoradas: repetidas",
    "too-long": "Ignoradas: mais de 30 caracteres",
    garbled: "Ignoradas por serem ilegíveis: guarde a lista em UTF-8",
    heading: "Ignoradas: títulos",
    comment: "Ignoradas: notas ou outras colunas",
    "no-word": "Ignoradas: sem palavra",
    "over-limit": "Ignoradas: além das primeiras 5000",
  },

  mix: "Juntar ao baralho",
  alone: "Usar só estas",
  playing: "A sala joga com esta lista.",
  notPlaying: "A sala ainda não joga com estas palavras.",
  roomList: "Lista da sala",
  uses: { deck: "fora de jogo", mixed: "em jogo, com o baralho", custom: "em jogo, sozinha" },
  resume: "Usar de novo",
  drop: "Deixar de usar",

  link: "Enviar link",
  linkHint: "O link leva a lista inteira, tal como está. Quem o abrir recebe uma sala própria.",
  linkTooLong: (most) => `Um link leva até ${most} palavras. Exporte a lista para a enviar.`,
  export: "Exportar",
  delete: "Apagar",
  deleteWarning: "Este navegador vai esquecer a lista.",
  playShared: "Jogar com esta lista",
  sharedHint: "Você recebe uma sala para convidar os outros, e este navegador guarda a lista.",
  filledUp: "o baralho completa o tabuleiro",
  brokenLink: "Esta lista não abre",
  brokenLinkHint: "O link está cortado ou danificado. Peça-o de novo.",
};
