import { LIMITS } from "../../../worker/protocol/limits.ts";
import type { Texts } from "../en/connection.ts";

export const texts: Texts = {
  connecting: "Connexion…",
  reconnecting: "Reconnexion…",
  notLoaded: "Échec du chargement. Vérifie ta connexion.",
  retryAt: (time) => `Réessaie à ${time}.`,
  refusals: {
    offline: "Pas de connexion : ce n’est peut-être pas passé.",
    "too-fast": "Trop à la fois. Attends un peu.",
    "server-error": "Erreur du serveur. Réessaie.",
    "storage-failed": "Échec de la sauvegarde : rien n’a changé. Réessaie dans une minute.",
    quota: "Le site a épuisé son quota du jour. Ta partie est gardée.",
    "timed-out": "Connexion perdue.",
    "name-needed": "Écris un nom.",
    "name-too-long": `Un nom a ${LIMITS.name} caractères au plus.`,
    "few-words": "La liste a trop peu de mots.",
    "computers-need-deck": "Les bots ne jouent qu’avec des mots, en espagnol ou en anglais.",
  },
};
