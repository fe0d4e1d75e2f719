import type { Texts } from "../en/help.ts";

export const texts: Texts = {
  title: "Comment jouer",
  goal: "Trouve tous les espions de ton équipe avant l’équipe adverse, sans jamais tomber sur l’assassin. Dans chaque équipe, le chef sait où ils se cachent, mais ses indices tiennent en un seul mot.",
  steps: [
    [
      "Seuls les chefs voient la clé",
      "Les cartes cachent des espions rouges, des espions bleus, des témoins et un assassin. L’équipe qui commence a un espion de plus à trouver : l’agent double, qui compte comme les autres.",
    ],
    [
      "Un mot, un nombre",
      "Le chef donne un mot qui relie certains de ses espions, et dit combien. Ce ne peut être ni un mot de la grille, ni l’une de ses formes. Ensuite, il reste de marbre.",
    ],
    [
      "Deviner ou s’arrêter",
      "Ses agents, le reste de l’équipe, touchent une carte et valident. Tant qu’ils voient juste, ils peuvent continuer, jusqu’au nombre annoncé plus un, ou s’en tenir là avec « Fin du tour ».",
    ],
  ],
  results: "Si les rouges révèlent…",
  outcomes: {
    red: "Un de leurs espions : ils peuvent continuer.",
    bystander: "Un témoin : fin du tour.",
    blue: "Un espion adverse : il compte pour les bleus, fin du tour.",
    assassin: "L’assassin : ils perdent aussitôt.",
  },
  more: "Si le cas se présente",
  topics: [
    [
      "La mauvaise carte",
      "Une fois par tour, « Annuler » demande à reprendre le dernier coup, tant que personne n’a rejoué. Le chef adverse décide ou, à défaut, quelqu’un d’autre qui a une clé. Un coup qui termine la partie est définitif.",
    ],
    [
      "Un indice douteux",
      "Un chef peut contester l’indice adverse. S’il est annulé, le tour prend fin et le chef qui a contesté peut couvrir un de ses espions.",
    ],
    [
      "Les nombres 0 et ∞",
      "0 veut dire « aucun des nôtres », et ∞ ne dit pas combien. Dans les deux cas, les essais sont illimités.",
    ],
    [
      "Dans la même pièce",
      "Les chefs ont leur téléphone et donnent leurs indices à voix haute, et une tablette peut deviner pour tout le monde. Si le chef ne saisit pas le nombre, le site ne limite pas les essais : à la table de compter.",
    ],
  ],
  otherModes: "Autres modes",
  modes: {
    shared: "À trois : deux chefs rivaux, et un agent qui devine de bonne foi pour les deux.",
    "one-team":
      "Tout le monde est rouge, personne ne joue les bleus. Après chaque tour, ton chef couvre un espion bleu. Trouve les tiens avant que tous les bleus soient couverts : chaque bleu restant vaut un point.",
    "two-keys":
      "Chaque camp voit sa propre clé, avec neuf espions et trois assassins, et fait deviner l’autre. Il faut trouver les 15 espions en neuf tours, sans limite d’essais. Un témoin sur une clé peut être un espion sur l’autre. Après le dernier tour, c’est la mort subite : ni indice ni droit à l’erreur.",
  },
};
