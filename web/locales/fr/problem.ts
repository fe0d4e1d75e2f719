import type { Texts } from "../en/problem.ts";

export const texts: Texts = {
  retry: "Réessayer",
  join: "Entrer sous un autre nom",
  home: "Aller à l’accueil",
  inUse: (name) => `${name} joue sur cet appareil`,
  staysAway: (here, coming) =>
    `Ce lien installe ${coming} ici. ${here} resterait dans le salon, hors ligne, jusqu’à ce que l’hôte donne sa place à un autre appareil.`,
  playAs: (name) => `Jouer en tant que ${name}`,
  stayAs: (name) => `Rester ${name}`,
  oldBrowser: {
    tooOld:
      "Ce navigateur est trop ancien pour cette page. Mets-le à jour ou ouvre le lien sur un autre appareil.",
    showBoard: "Il peut quand même servir de télé : afficher la grille ici",
    tvAddress: "Il peut quand même servir de télé. Avec le code de ton salon, ouvre",
    code: "CODE",
  },
};
