/** The names that people give to lists and to their columns. */

/** What a heading says of its column. The earlier kinds are likelier to hold the words. */
export const LABELS = ["words", "name", "language", "translation", "notes"] as const;
export type Label = (typeof LABELS)[number];

const oneOf = (names: string): string => `(?:${names.trim().replace(/\s+/g, "|")})`;

const WORDS = oneOf(`words? palabras? vocab(?:ulary|ulario|ulaire|ulari|olario)? vocablos? terms
  terminos codenames? keywords? headwords? palavras? mots? wort worter vokabeln? wortschatz parol[ae]
  paraul(?:a|es) woord(?:en)? słow[oa] kelime(?:ler)? слов[оа] 単語 词语 单词 단어 كلمة الكلمة`);
const LANGUAGE = oneOf(`english spanish french german italian portuguese chinese japanese russian
  arabic latin ingles espanol castellano frances aleman italiano portugues catalan? francais
  anglais espagnol allemand deutsch englisch spanisch inglese nederlands engels polski angielski
  turkce ingilizce русскии англиискии 日本語 英語 英文 中文 en es fr de`);
const SECTION = oneOf(`unit unidad unidade unite week semana semaine woche lesson leccion lecon
  lektion chapter capitulo chapitre kapitel tema topic module modulo level nivel list lista page
  pagina group grupo round ronda part parte section seccion`);
const NOTES = oneOf(`# id n n[oº°] n.º nro num numero number nr index indice categor(?:y|ia|ie)
  not[ea]s? comments? comentarios? difficulty dificultad definition definicion definicao description
  descripcion tags? theme type tipo language idioma date fecha author autor added.by count score
  frequency frecuencia points puntos hints? clues? pistas? remarks? observaciones examples? ejemplos?
  exemple beispiel sentence frase oracion part.of.speech pos class clase gender genero article
  articulo artikel plural pronunciation pronunciacion ipa synonyms? sinonimos? timestamp grade curso
  marca.temporal e-?mail student alumn[oa] subject asignatura status image imagen wortart capital ${SECTION}`);
const NAME = oneOf(`name nombre term termino terme begriff card carta text texto front anverso item
  entry entrada concept concepto expression expresion phrase verb verbo noun nomen sustantivo kanji hanzi
  漢字 汉字 infinitive infinitivo infinitiv country pais`);
const TRANSLATION = oneOf(`translations? traduccion traducao traduction traduzione traduccio
  ubersetzung vertaling tłumaczenie ceviri перевод meaning significado bedeutung back reverso 意味 訳`);
const OWN = "(?:my|y?our|tu|the|new|key|target|custom|spelling|sight|vocab\\w*|mis|nuestras|las?)";

const PATTERNS: Record<Label, RegExp> = {
  words: new RegExp(
    `^(?:(?:(?:${OWN}|${LANGUAGE}) )*${WORDS}(?: (?:clave|nuevas?|terms?|list|(?:en |in )?${LANGUAGE})|(?: or | o | ?/ ?)\\p{L}+)?(?: ?\\d+)?|columna? ?\\d+)$`,
    "u",
  ),
  name: new RegExp(`^${NAME}$`),
  language: new RegExp(`^(?:(?:en|in) )?${LANGUAGE}$`),
  translation: new RegExp(`^(?:${LANGUAGE} )?${TRANSLATION}(?: |$)`),
  notes: new RegExp(`^(?:(?:\\p{L}+ )?${NOTES}|${NOTES} .*)\\.?$`, "u"),
};

/** "Key term", "Words to learn". */
const WORDY = new RegExp(`^(?:\\S+ )?(?:${WORDS}|term|termino)(?: \\S+){0,2}$`);

const TITLE = new RegExp(
  [
    `^(?:${OWN} )+(?:words|palabras)\\b|^${WORDS}(?: (?:for|para|del?|propias|personalizadas)\\b|$)`,
    "\\b(?:word ?(?:list|bank)|spelling (?:list|words)|list of .*words|(?:lista(?:do)?|banco) de palabras)\\b",
    "\\bvocab(?:ulary|ulario|ulaire)?\\b|^(?:my list|mi lista|wortliste|liste de mots)$",
    "^(?:(?:my|mi) )?(?:list of|lista de) (?!espera|la compra|bodas?|compras)",
    `\\b(?:codenames|codigo secreto|santo y sena|${SECTION} \\d+)\\b.*\\b(?:words|palabras|lista?)\\b`,
  ].join("|"),
);
const NUMBERED_SECTION = new RegExp(`^${SECTION} ?\\d+[a-z]?(?:$|[.:]? ?[-–—.:] )`);

function plain(text: string): string {
  const bare = text
    .slice(0, 100)
    .normalize("NFD")
    .replace(/\p{M}|[*"]|:$|\(.*\)/gu, "");
  return bare.normalize().replaceAll("_", " ").trim().toLowerCase();
}

export function labelOf(text: string): Label | undefined {
  const name = plain(text);
  return (
    LABELS.find((label) => PATTERNS[label].test(name)) ?? (WORDY.test(name) ? "name" : undefined)
  );
}

/** Whether text names a word list, as "Lista de palabras" and "Words for Friday" do. */
export const isTitle = (text: string): boolean =>
  TITLE.test(plain(text)) || labelOf(text) === "words";

/** "Unit 3", "Tema 2: la casa". */
export const isSection = (text: string): boolean =>
  /\d/.test(text) && NUMBERED_SECTION.test(plain(text));

/** Whether a row names its columns. `backed` says that the rows below it look like records. */
export function isHeader(texts: string[], backed = false): boolean {
  const labels = texts.filter(Boolean).map(labelOf);
  const known = labels.filter(Boolean).length;
  if (labels.length < 2) return labels[0] === "words";
  const capitalised = texts.some(
    (text) => /^\p{Lu}\p{Ll}/u.test(text) && labelOf(text) === "words",
  );
  // "name, nombre" is an entry of a glossary.
  const twins = labels.length === 2 && labels[0] === labels[1] && labels[0] !== "language";
  if (twins && /^\p{Ll}\D*$/u.test(texts.join(""))) return false;
  if (labels.includes("words")) return backed || capitalised || known * 2 >= labels.length;
  // CARTA, PISTA and NOTA are cards too, so such a row needs a label that is no everyday word.
  const everyday = /^(?:carta|pistas?|notas?|puntos|card|notes?|points|date|type|)$/i;
  if (texts.every((text) => everyday.test(text))) return false;
  return (
    known === labels.length ||
    (backed && known >= (/^\p{Lu}/u.test(texts[0] ?? "") ? 1 : labels.length / 2))
  );
}

/**
 * Whether the row under a header names the columns too. Its labels must differ in kind, since
 * "English, Inglés" and "Date, Fecha" are entries of a glossary.
 */
export function isSubheader(texts: string[]): boolean {
  const filled = texts.filter(Boolean);
  const kinds = new Set(filled.map((text) => text.split(" ").length < 3 && labelOf(text)));
  const telling = kinds.has("words") || kinds.has("translation") || kinds.has("language");
  return telling && kinds.size > 1 && [...kinds].every(Boolean);
}
