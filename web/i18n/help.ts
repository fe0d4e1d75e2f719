import { texts } from "./index.ts";

export const helpTexts = texts({
  en: {
    title: "How to play",
    steps: [
      [
        "Only spymasters see the key",
        "Twenty-five words hide red agents, blue agents, bystanders and one assassin. The team that starts has nine agents to find, counting the double agent; the other has eight.",
      ],
      [
        "One word and one number",
        "The spymaster gives a word that links some of their agents, and says how many. It cannot be a word on the table, or a form of one. After that, a straight face.",
      ],
      [
        "Pick, then confirm",
        "Operatives turn over one card at a time: at least one, and at most the number plus one. After a 0 or an unlimited there is no cap.",
      ],
    ],
    results: "If red guesses…",
    outcomes: {
      red: "Their own agent: they may go on.",
      bystander: "A bystander: the turn ends.",
      blue: "A rival agent: it counts for blue, and the turn ends.",
      assassin: "The assassin: they lose at once.",
    },
    modes: {
      classic:
        "The first team with all its agents covered wins. A spymaster may challenge the rival's clue: if it falls, that turn ends and the challenger may cover one of their own agents.",
      shared:
        "The same as Classic, but one operative guesses in good faith for both spymasters. It is also how one tablet plays for a whole sofa.",
      "one-team":
        "You are red. After each turn your spymaster covers one blue agent. Find your nine before all eight blue ones are covered, and score one point for each that is left.",
      "two-keys":
        "Each side sees its own key, with nine agents and three assassins, and gives clues for the other to guess. Find all 15 agents in nine turns, with no cap on guesses. A bystander on one key may still be an agent on the other. Out of turns, it is sudden death: no clues, and any miss loses.",
    },
  },
  es: {
    title: "Cómo se juega",
    steps: [
      [
        "Solo los jefes ven la clave",
        "Veinticinco palabras esconden espías rojos, espías azules, civiles y un asesino. El equipo que empieza busca nueve espías, contando al agente doble; el otro, ocho.",
      ],
      [
        "Una palabra y un número",
        "El jefe de espías dice una palabra que une a varios de sus espías, y cuántos son. No vale una palabra de la mesa ni una forma suya. Después, cara de póquer.",
      ],
      [
        "Elige y confirma",
        "Los agentes de campo destapan las cartas de una en una: al menos una y, como mucho, el número más una. Con 0 o ilimitado no hay tope.",
      ],
    ],
    results: "Si el equipo rojo destapa…",
    outcomes: {
      red: "Un espía suyo: puede seguir.",
      bystander: "Un civil: se acaba el turno.",
      blue: "Un espía rival: cuenta para el azul y se acaba el turno.",
      assassin: "Al asesino: pierde en el acto.",
    },
    modes: {
      classic:
        "Gana el primer equipo con todos sus espías cubiertos. Un jefe puede impugnar la pista del rival: si se anula, ese turno termina y quien impugnó puede cubrir uno de sus espías.",
      shared:
        "Igual que el Clásico, pero un solo agente adivina de buena fe para los dos jefes. Así juega también una tableta para todo el sofá.",
      "one-team":
        "Tu equipo es el rojo. Tras cada turno, el jefe cubre un espía azul. Hay que hallar a los nueve rojos antes de que caigan los ocho azules; cada azul que quede vale un punto.",
      "two-keys":
        "Cada lado ve su propia clave, con nueve espías y tres asesinos, y da pistas al otro. Hay que hallar a los 15 espías en nueve turnos, sin tope de intentos. Un civil en una clave puede ser espía en la otra. Sin turnos llega la muerte súbita: no hay pistas y cualquier fallo pierde.",
    },
  },
});
