import type { Texts } from "../en/help.ts";

export const texts: Texts = {
  title: "Cómo se juega",
  goal: "Encuentra a todos los espías de tu equipo antes que el rival a los suyos, sin destapar nunca al asesino. En cada equipo, el jefe de espías sabe dónde están, pero solo puede dar pistas de una palabra.",
  steps: [
    [
      "Solo los jefes ven la clave",
      "Las cartas esconden espías rojos, espías azules, civiles y un asesino. El equipo que empieza busca un espía más: el agente doble, que cuenta como cualquier otro.",
    ],
    [
      "Una palabra y un número",
      "El jefe de espías dice una palabra que une a varios de sus espías, y cuántos son. No vale una palabra de la mesa ni una forma suya. Después, cara de póquer.",
    ],
    [
      "Adivina o pasa el turno",
      "El resto del equipo, los agentes de campo, toca una carta y la confirma. Tras un acierto puede seguir, hasta el número más una, o plantarse con «Pasar turno».",
    ],
  ],
  results: "Si el equipo rojo destapa…",
  outcomes: {
    red: "Un espía suyo: puede seguir.",
    bystander: "Un civil: se acaba el turno.",
    blue: "Un espía rival: cuenta para el azul y se acaba el turno.",
    assassin: "Al asesino: pierde en el acto.",
  },
  more: "Por si hace falta",
  topics: [
    [
      "Una carta por error",
      "Una vez por turno, «Deshacer» pide anular el último intento, antes de que nadie vuelva a jugar. Decide el jefe rival o, si no lo hay, otra persona con clave. Un intento que acaba la partida no se deshace.",
    ],
    [
      "Una pista dudosa",
      "Un jefe puede impugnar la pista del rival. Si se anula, ese turno termina y quien impugnó puede cubrir uno de sus espías.",
    ],
    [
      "Los números 0 e ∞",
      "El 0 significa «ninguno de los nuestros tiene que ver», y el ∞ no dice cuántos son. Con ambos, no hay tope de intentos.",
    ],
    [
      "En persona",
      "Los jefes usan su teléfono y dicen las pistas en voz alta, y una tableta puede adivinar por todo el grupo. Si el jefe no marca el número, la página no pone tope de intentos: la cuenta la lleva la mesa.",
    ],
  ],
  otherModes: "Otros modos",
  modes: {
    shared: "Para tres: dos jefes rivales y un agente que adivina de buena fe para los dos.",
    "one-team":
      "Todo el grupo es el equipo rojo, y nadie juega con el azul. Tras cada turno, el jefe cubre un espía azul. Hay que hallar a los rojos antes de que se acaben los azules; cada azul que quede vale un punto.",
    "two-keys":
      "Cada lado ve su propia clave, con nueve espías y tres asesinos, y da pistas al otro. Hay que hallar a los 15 espías en nueve turnos, sin tope de intentos. Un civil en una clave puede ser espía en la otra. Sin turnos llega la muerte súbita: no hay pistas y cualquier fallo pierde.",
  },
};
