import type { Texts } from "../en/class.ts";

export const texts: Texts = {
  title: "Para una clase",
  chatOff: "Desactivar el chat y las reacciones",
  another: "Otra mesa como esta",
  anotherHint: "Una sala nueva con los mismos ajustes y palabras. La dirige quien entre primero.",
  tables: "Otras mesas",
  table: (number, code) => `Mesa ${number}: ${code}`,
  open: "Abrir",
};
