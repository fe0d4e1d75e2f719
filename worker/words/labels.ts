/** What a header cell says about the column below it. */
export type Label = "words" | "index" | "notes" | "other";

const LABELS: [Label, RegExp][] = [
  ["index", /^(?:#|id|n|no|nº|n°|n\.º|nro|num|numero|number|index|indice)\.?$/],
  ["words", /^(?:words?|palabras?|terms|terminos|codenames?|colum(?:n ?|na ?)(?=\d))(?: ?\d+)?$/],
  ["notes", /^(?:categor(?:y|ia)|not[ea]s?|comments?|comentarios?|difficulty|dificultad)$/],
  ["notes", /^(?:definition|definicion|description|descripcion|meaning|significado|tags?)$/],
  ["notes", /^(?:theme|topic|tema|type|tipo|level|nivel|language|idioma|date|fecha)$/],
  ["notes", /^(?:author|autor|added by|count|frequency|frecuencia|points|puntos)$/],
  ["notes", /^(?:hints?|clues?|pistas?|remarks?|observaciones|examples?|ejemplos?)$/],
  ["other", /^(?:name|nombre|term|termino|card|carta|text|texto|translation|traduccion)$/],
  ["other", /^(?:english|spanish|ingles|espanol)$/],
];

const TITLE = new RegExp(
  [
    "^(?:(?:my|our|custom|mis|nuestras) )+(?:words|palabras)\\b",
    "^(?:words|palabras)(?: (?:for|para|del?|propias|personalizadas)\\b|$)",
    "\\b(?:word ?list|list of .*words|lista(?:do)? de palabras)\\b",
    "^(?:(?:my|mi) )?(?:list of|lista de) (?!espera|la compra|bodas?|compras)",
    "^(?:my list|mi lista)$",
    "\\b(?:codenames|codigo secreto|santo y sena)\\b.*\\b(?:words|palabras|lista?)\\b",
  ].join("|"),
);

function plain(text: string): string {
  return text
    .slice(0, 100)
    .normalize("NFD")
    .replace(/[\p{M}*:]/gu, "")
    .toLowerCase();
}

export function labelOf(text: string): Label | undefined {
  const name = plain(text);
  return LABELS.find(([, pattern]) => pattern.test(name))?.[0];
}

/** Whether text names a word list, as "Lista de palabras" and "Words for Friday" do. */
export function isTitle(text: string): boolean {
  return TITLE.test(plain(text));
}
