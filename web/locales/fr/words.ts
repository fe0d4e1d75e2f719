import type { Texts } from "../en/words.ts";
import { counted } from "../index.ts";

const count = (number: number): string => counted(number, { one: "mot", other: "mots" });

export const texts: Texts = {
  own: "Tes propres mots",
  hint: "Colle une liste : un mot par ligne, avec des virgules, ou des cellules de tableur. Ce navigateur la garde.",
  file: "Choisir un .txt ou un .csv",
  saved: "Listes enregistrées",
  add: "Nouvelle liste",
  unnamed: (number) => `Liste ${number}`,
  name: "Nom de la liste",
  language: "Langue de la liste",
  anyLanguage: "Celle du jeu",
  unsaved:
    "Ce navigateur n’a plus de place pour la liste. Tu peux la jouer maintenant ou l’exporter.",
  problems: {
    "too-large": "Cette liste dépasse 1 Mo. Prends-en une plus courte.",
    encoding:
      "Ce fichier n’est pas du texte UTF-8. Dans Excel, enregistre-le en « CSV UTF-8 » ; dans le Bloc-notes, choisis UTF-8 dans Enregistrer sous. Ou copie les mots et colle-les ici.",
  },

  whichColumn: "Quelle colonne contient les mots ?",
  column: (number) => `Colonne ${number}`,
  allColumns: "Toutes les colonnes",
  header: "La première ligne contient des titres",
  underWord: "Traduction, en petit sur la carte",
  nothing: "Aucune",
  readAs: "Lecture",
  forms: {
    guess: "Automatique",
    columns: "Colonnes",
    loose: "Mots entre virgules",
    lines: "Un par ligne, tel quel",
  },

  count,
  inList: "Mots de la liste",
  reading: "Lecture de la liste…",
  read: (number) => counted(number, { one: "mot lu", other: "mots lus" }),
  missing: (number) => `Il en manque ${number} pour jouer sans paquet`,
  more: (number) => `Voir plus (encore ${number})`,
  changed: "Retouchés",
  skipped: {
    repeat: "Ignorés : doublons",
    "too-long": "Ignorés : plus de 30 caractères",
    garbled: "Ignorés car illisibles : enregistre la liste en UTF-8",
    heading: "Ignorés : titres",
    comment: "Ignorés : notes ou autres colonnes",
    "no-word": "Ignorés : aucun mot",
    "over-limit": "Ignorés : au-delà des 5 000 premiers",
  },

  mix: "Mêler au paquet",
  alone: "Ces mots seuls",
  playing: "Le salon joue avec cette liste.",
  notPlaying: "Le salon ne joue pas encore avec ces mots.",
  roomList: "Liste du salon",
  uses: { deck: "hors jeu", mixed: "en jeu, avec le paquet", custom: "en jeu, seule" },
  resume: "Réutiliser",
  drop: "Ne plus utiliser",

  link: "Envoyer un lien",
  linkHint:
    "Le lien contient toute la liste, telle qu’elle est. Qui l’ouvre obtient son propre salon.",
  linkTooLong: (most) =>
    `Un lien contient ${most} mots au plus. Exporte la liste et envoie le fichier.`,
  export: "Exporter",
  delete: "Supprimer",
  deleteWarning: "Ce navigateur oubliera la liste.",
  playShared: "Jouer avec cette liste",
  sharedHint: "Tu obtiens un salon où inviter du monde, et ce navigateur garde la liste.",
  filledUp: "le paquet complète la grille",
  brokenLink: "Cette liste ne s’ouvre pas",
  brokenLinkHint: "Son lien est tronqué ou abîmé. Redemande-le.",
};
