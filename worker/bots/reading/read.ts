/** From a clue or a card, as somebody typed it, to the terms that it may stand for. */
import { asSeen, wordsIn } from "../../game/referee/text.ts";
import type { Knowledge } from "../knowledge.ts";
import { inDictionary, keyOf, massOf, spellingOf, termsWithKey } from "../terms.ts";
import { massOfMeaning, type Reading, readForms, WELL_KNOWN } from "./forms.ts";
import { addTerm, grammarOf, type Meaning, singularsOf } from "./relatives.ts";
import { mendingsOf } from "./typos.ts";

const SHORTEST_PART = 3;
const LONGEST_WORD = 30;
const MOST_WORDS = 4;
const MOST_READINGS = 8;
/** What each word of a phrase or a compound keeps of its own meaning. */
const PART = 0.85;
/** A card that no dictionary has is more often a name than a far-fetched form of a known word. */
const SURE_OF_CARD = 0.94;

const termReading = (term: number): Reading => ({ meaning: new Map([[term, 1]]), sureness: 1 });

function joined(parts: Reading[]): Meaning {
  const meaning: Meaning = new Map();
  for (const part of parts) {
    for (const [term, share] of part.meaning) addTerm(meaning, term, PART * share * part.sureness);
  }
  return meaning;
}

/** Each split into two words, of which one at least is well known. */
function readCompounds(knowledge: Knowledge, key: string, shortest: number): Reading[] {
  const wellKnown = (part: string, ...more: string[]): Reading | undefined =>
    [part, ...singularsOf(knowledge.language, part), ...more]
      .flatMap((form) => termsWithKey(knowledge, form))
      .filter((term) => massOf(knowledge, term) >= WELL_KNOWN)
      .map(termReading)[0];
  const lesser = (part: string): Reading | undefined =>
    readForms(knowledge, part).find(({ sureness }) => sureness >= SURE_OF_CARD) ??
    (inDictionary(knowledge, part) ? { meaning: new Map(), sureness: 0 } : undefined);
  const readings: Reading[] = [];
  for (let cut = shortest; cut <= key.length - shortest; cut++) {
    const [start, end] = [key.slice(0, cut), key.slice(cut)];
    const long = Math.min(cut, end.length) > SHORTEST_PART;
    // A compound may start with a verb that has lost its r: sacacorchos.
    const [a, b] = [wellKnown(start, ...(long ? [`${start}r`] : [])), wellKnown(end)];
    if (!(long ? a || b : a && b)) continue;
    const [first, last] = [a ?? lesser(start), b ?? lesser(end)];
    const sureness = a && b && long ? 0.97 : 0.88;
    if (first && last)
      readings.push({ meaning: joined([first, last]), sureness, as: `${start} + ${end}` });
  }
  return readings;
}

function readWord(knowledge: Knowledge, word: string, isCard: boolean): Reading[] {
  if (word.length > LONGEST_WORD) return [];
  const forms = readForms(knowledge, word);
  const itself = forms.find(({ sureness }) => sureness === 1);
  if (itself && massOfMeaning(knowledge, itself.meaning) >= WELL_KNOWN / 2) return forms;
  const key = keyOf(word);
  const lemmas = [word, ...singularsOf(knowledge.language, word)];
  const real = !!itself || lemmas.some((form) => inDictionary(knowledge, form));
  const mended = [...(real || isCard ? [] : mendingsOf(knowledge, key))].map(
    ([term, sureness]) => ({
      ...termReading(term),
      sureness,
      as: spellingOf(knowledge, term),
      slip: true,
    }),
  );
  // Short real words split by chance: carpet is no pet.
  const compounds = readCompounds(knowledge, key, SHORTEST_PART + Number(real && key.length < 8));
  return [...forms, ...compounds, ...mended]
    .filter(({ sureness }) => real || !isCard || sureness >= SURE_OF_CARD)
    .sort((a, b) => b.sureness - a.sureness)
    .slice(0, MOST_READINGS);
}

/** The ways to read a text, the likeliest first: none if it is unknown. A card is never a slip. */
export function readingsOf(knowledge: Knowledge, text: string, isCard = false): Reading[] {
  const words = wordsIn(asSeen(text).toLowerCase()).map((word) => word.replace(/'s$|'/g, ""));
  if (words.length < 2) return words[0] ? readWord(knowledge, words[0], isCard) : [];
  const whole = keyOf(text);
  const [known] = whole.length > LONGEST_WORD ? [] : readForms(knowledge, whole);
  const parts = words
    .filter((word) => !grammarOf(knowledge.language)?.isSmall(word))
    .slice(0, MOST_WORDS)
    .flatMap((word) => readWord(knowledge, word, isCard).slice(0, 1));
  if (known?.sureness === 1) {
    const isThin = massOfMeaning(knowledge, known.meaning) < WELL_KNOWN;
    for (const [term, share] of isThin ? joined(parts) : [])
      addTerm(known.meaning, term, share / 2);
    return [known];
  }
  if (parts.length < 2) return parts;
  const doubts = parts.flatMap(({ as }) => as ?? []);
  return [{ meaning: joined(parts), sureness: 1, as: doubts.join(" + ") || undefined }];
}
