export const texts = {
  title: "For a class",
  chatOff: "Turn chat and reactions off",
  another: "Another table like this",
  anotherHint: "A new room with the same settings and words. The first person in hosts it.",
  tables: "Other tables",
  table: (number: number, code: string) => `Table ${number}: ${code}`,
  open: "Open",
};

export type Texts = typeof texts;
