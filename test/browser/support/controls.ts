/** The page's controls, by role and name as a screen reader finds them, in English or Spanish at least. */
import { said } from "./said.ts";

const named = (role, name) => (scope) => scope.getByRole(role, { name });

export const nameField = named("textbox", said("common.yourName"));
export const linkField = named("textbox", said("common.copy"));
export const chatField = named("textbox", /^(Message|Mensaje)$/);
export const wordsField = named("textbox", said("words.own", ""));
export const clueField = named("textbox", said("game.clue"));
export const clueNumber = named("status", /^(Number|Número)$/);
export const higherNumber = named("button", /^(Higher number|Subir el número)$/);
export const sendClue = named("button", /^(Give clue|Dar pista)$|rival$|hono(u)?r$/);
export const confirmCard = named("button", /^(Guess|Cover|Destapar|Cubrir) /);
export const startButton = named("button", /^(Start the game|Empezar la partida)$/);
export const menuButton = named("button", said("common.menu"));
export const board = named("group", said("game.board"));
export const cards = (page) => board(page).getByRole("button");
export const dialog = (page) => page.getByRole("dialog");

/** Both the lobby and the board have a menu, and no screen before them does. */
export const inRoom = (page) => menuButton(page).waitFor();

const SEATS = {
  "red-spymaster": "Red spymaster|Jefe de espías rojo",
  "blue-spymaster": "Blue spymaster|Jefe de espías azul",
  "red-operative": "Red operative|Agente de campo rojo",
  "blue-operative": "Blue operative|Agente de campo azul",
  "shared-operative": "Shared operative|Agente compartido",
  "red-side": "Red side|Lado rojo",
  "blue-side": "Blue side|Lado azul",
};

const forSeat = (verb) => (page, seat) =>
  page.getByRole("button", { name: new RegExp(`^(${verb}).*: (${SEATS[seat]})$`) });

export const sitButton = forSeat("Sit here|Sentarme");
export const addComputerButton = forSeat("Add|Añadir");
