import type { Texts } from "../en/class.ts";

export const texts: Texts = {
  title: "Para uma turma",
  chatOff: "Desativar chat e reações",
  another: "Outra mesa igual",
  anotherHint: "Uma sala nova, com as mesmas regras e palavras. Quem entrar primeiro organiza.",
  tables: "Outras mesas",
  table: (number, code) => `Mesa ${number}: ${code}`,
  open: "Abrir",
};
