import type { Texts } from "../en/one-device.ts";
import { counted } from "../index.ts";

export const texts: Texts = {
  title: "Sur un seul écran",
  pitch: "Fais circuler ce téléphone ou cette tablette. Les indices se donnent à voix haute.",
  teams: "Qui joue ?",
  twoTeams: "Deux équipes",
  oneTeam: "Une seule équipe",
  ownList: "Utiliser ma propre liste",
  listChosen: (name) => `Liste : ${name}`,
  noList: "La retirer",
  shortList: (cards) => `Il faut ${cards} mots dans la liste`,
  start: "Commencer",
  resume: "Reprendre la partie",
  abandon: "La partie en cours sera perdue.",
  change: "Cartes et équipes",
  again: "Rejouer",
  toSpymaster: { red: "Passe-le au chef rouge", blue: "Passe-le au chef bleu" },
  lookAway: "Les autres, on ne regarde pas !",
  spymasterReady: "C’est moi le chef",
  hold: "Maintiens pour voir la clé",
  sayIt: "Dis un mot à voix haute et règle le nombre",
  said: "C’est dit",
  toGuessers: { red: "À vous, les rouges !", blue: "À vous, les bleus !" },
  find: (count) =>
    `Écoutez l’indice et trouvez ${counted(count, { one: "carte", other: "cartes" })}.`,
  guessersReady: "C’est parti",
  lastCard: "La dernière carte",
  found: { red: "Un espion rouge", blue: "Un espion bleu", bystander: "Un témoin" },
  undo: "Fausse manip",
};
