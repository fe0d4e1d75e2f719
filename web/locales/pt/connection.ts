import { LIMITS } from "../../../worker/protocol/limits.ts";
import type { Texts } from "../en/connection.ts";

export const texts: Texts = {
  connecting: "Conectando…",
  reconnecting: "Reconectando…",
  notLoaded: "Esta parte não carregou. Verifique a internet.",
  retryAt: (time) => `Tente de novo às ${time}.`,
  refusals: {
    offline: "Sem internet: isso pode não ter chegado.",
    "too-fast": "Muita coisa de uma vez. Espere um pouco.",
    "server-error": "Erro no servidor. Tente de novo.",
    "storage-failed": "Não deu para guardar: nada mudou. Tente de novo daqui a um minuto.",
    quota: "O site esgotou o limite de hoje. O seu jogo está guardado.",
    "timed-out": "A conexão caiu.",
    "name-needed": "Escreva um nome.",
    "name-too-long": `Um nome pode ter até ${LIMITS.name} caracteres.`,
    "few-words": "A lista tem poucas palavras.",
    "computers-need-deck": "Os bots só jogam com palavras, em espanhol ou inglês.",
  },
};
