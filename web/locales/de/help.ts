import type { Texts } from "../en/help.ts";

export const texts: Texts = {
  title: "Spielregeln",
  goal: "Finde alle Agenten deines Teams vor dem anderen Team, und decke nie den Attentäter auf. In jedem Team weiß der Geheimdienstchef, wo sie stecken, darf aber nur Hinweise aus einem Wort geben.",
  steps: [
    [
      "Nur die Chefs sehen den Schlüssel",
      "Hinter den Karten stecken rote und blaue Agenten, Passanten und ein Attentäter. Das Team, das beginnt, sucht einen Agenten mehr: den Doppelagenten, der wie jeder andere zählt.",
    ],
    [
      "Ein Wort, eine Zahl",
      "Der Chef nennt ein Wort, das einige seiner Agenten verbindet, und sagt, wie viele. Wörter vom Spielfeld und ihre Formen sind tabu. Danach heißt es: keine Miene verziehen.",
    ],
    [
      "Raten oder aufhören",
      "Die Ermittler, der Rest des Teams, tippen auf eine Karte und bestätigen. Nach einem Treffer dürfen sie weiterraten, bis zur Zahl plus eins, oder mit „Zug beenden“ auf Nummer sicher gehen.",
    ],
  ],
  results: "Rot deckt auf…",
  outcomes: {
    red: "Ein eigener Agent: Rot darf weiterraten.",
    bystander: "Ein Passant: Der Zug endet.",
    blue: "Ein blauer Agent: Er zählt für Blau, der Zug endet.",
    assassin: "Der Attentäter: Rot verliert sofort.",
  },
  more: "Für den Fall der Fälle",
  topics: [
    [
      "Die falsche Karte",
      "Einmal pro Zug kannst du mit „Rückgängig“ bitten, den letzten Versuch zurückzunehmen, solange niemand weitergespielt hat. Es entscheidet der gegnerische Chef oder, wenn es keinen gibt, jemand anderes mit Schlüssel. Ein Versuch, der das Spiel beendet, gilt.",
    ],
    [
      "Ein fraglicher Hinweis",
      "Ein Chef kann gegen den Hinweis des Gegners Einspruch erheben. Ist der Hinweis ungültig, endet der Zug, und wer Einspruch erhoben hat, darf einen eigenen Agenten abdecken.",
    ],
    [
      "Die Zahlen 0 und ∞",
      "0 heißt „keiner von uns passt dazu“, ∞ lässt die Anzahl offen. Nach beiden darf beliebig oft geraten werden.",
    ],
    [
      "Zusammen an einem Tisch",
      "Die Chefs nehmen ihre Handys und sagen die Hinweise laut, ein Tablet reicht zum Raten für alle. Gibt der Chef keine Zahl ein, begrenzt die Seite die Versuche nicht: Dann zählt ihr selbst mit.",
    ],
  ],
  otherModes: "Andere Modi",
  modes: {
    shared: "Zu dritt: Zwei Chefs treten gegeneinander an, ein Ermittler rät ehrlich für beide.",
    "one-team":
      "Alle sind Rot, niemand spielt Blau. Nach jedem Zug deckt euer Chef einen blauen Agenten ab. Findet eure, bevor alle blauen abgedeckt sind: Jeder übrige bringt einen Punkt.",
    "two-keys":
      "Jede Seite sieht ihren eigenen Schlüssel mit neun Agenten und drei Attentätern und gibt der anderen Hinweise. Findet alle 15 Agenten in neun Zügen, mit beliebig vielen Versuchen. Ein Passant im einen Schlüssel kann im anderen ein Agent sein. Nach dem letzten Zug folgt Sudden Death: keine Hinweise, und jeder Fehler verliert.",
  },
};
