import type { Texts } from "../en/help.ts";

export const texts: Texts = {
  title: "Como jogar",
  goal: "Encontre todos os espiões da sua cor antes dos rivais, sem nunca revelar o assassino. De cada lado há um mestre espião, que sabe onde eles estão, mas só pode dar pistas de uma palavra.",
  steps: [
    [
      "Só os mestres veem a chave",
      "As cartas escondem espiões vermelhos, espiões azuis, civis e um assassino. Quem começa tem mais um espião para encontrar: o agente duplo, que conta como qualquer outro.",
    ],
    [
      "Uma palavra e um número",
      "O mestre diz uma palavra que ligue alguns dos seus espiões, e quantos são. Não pode ser uma palavra da mesa, nem uma forma dela. Depois, nem um pio.",
    ],
    [
      "Adivinhar ou passar a vez",
      "Os outros, os agentes, tocam numa carta e confirmam. Se acertarem, podem continuar, até o número mais um, ou não arriscar e “Passar a vez”.",
    ],
  ],
  results: "Se os vermelhos revelarem…",
  outcomes: {
    red: "Um espião deles: podem continuar.",
    bystander: "Um civil: o turno acaba.",
    blue: "Um espião rival: conta para os azuis e o turno acaba.",
    assassin: "O assassino: perdem na hora.",
  },
  more: "Se acontecer",
  topics: [
    [
      "A carta errada",
      "Uma vez por turno, “Desfazer” pede para anular o último palpite, antes de alguém voltar a jogar. Decide o mestre rival ou, se não houver, outra pessoa com chave. Um palpite que acaba com o jogo não se desfaz.",
    ],
    [
      "Uma pista duvidosa",
      "Um mestre pode contestar a pista do rival. Se ela for anulada, o turno acaba e quem contestou pode cobrir um dos seus espiões.",
    ],
    [
      "Os números 0 e ∞",
      "0 quer dizer “nenhum dos nossos é assim”, e ∞ não diz quantos são. Nos dois casos, não há limite de palpites.",
    ],
    [
      "Todos no mesmo lugar",
      "Os mestres usam o telefone e dizem as pistas em voz alta, e um tablet pode adivinhar por todos. Se o mestre não marcar o número, o site não limita os palpites: a mesa faz as contas.",
    ],
  ],
  otherModes: "Outros modos",
  modes: {
    shared: "Para três: dois mestres rivais e um agente que adivinha de boa-fé para os dois.",
    "one-team":
      "Todos são vermelhos e ninguém joga pelos azuis. Depois de cada turno, o mestre cobre um espião azul. Encontre os seus antes que os azuis acabem: cada azul que sobrar vale um ponto.",
    "two-keys":
      "Cada lado vê a sua chave, com nove espiões e três assassinos, e dá pistas ao outro. É preciso encontrar os 15 espiões em nove turnos, sem limite de palpites. Um civil numa chave pode ser espião na outra. Quando os turnos acabam, é morte súbita: sem pistas, e qualquer erro perde o jogo.",
  },
};
