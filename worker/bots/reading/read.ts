/** From a clue as somebody typed it to the terms that it may stand for. */
import type { Knowledge } from "../knowledge.ts";
import { linkCount, plain, spellingOf, termsWithKey } from "../terms.ts";
import { ENDINGS, isListed } from "./endings.ts";
import { addReading, type Readings, relativesOf } from "./relatives.ts";
import { mendingsOf } from "./typos.ts";

const SHORTEST_PART = 3;
const SURE = 0.85;
const MOST_WORDS = 4;

function scaled(readings: Readings, factor: number): Readings {
  return new Map([...readings].map(([term, sureness]) => [term, sureness * factor]));
}

const surest = (readings: Readings): number => Math.max(0, ...readings.values());

/** The word itself and its family. The better it is known, the less its relatives add. */
function readKnown(knowledge: Knowledge, word: string): Readings {
  const key = plain(word);
  const terms = termsWithKey(knowledge, key);
  const links = terms.reduce((sum, term) => sum + linkCount(knowledge, term), 0);
  const readings: Readings = new Map();
  const relatives = relativesOf(knowledge, key);
  const closest = terms.length ? 1 : surest(relatives);
  for (const [term, sureness] of relatives) {
    // A power leaves a plural nearly whole, and shrinks a distant relative a lot.
    const distance = (sureness / closest) ** (links > 3 ? 3 : 2);
    addReading(readings, term, closest * distance);
  }
  const exact = terms.find((term) => spellingOf(knowledge, term).toLowerCase() === word);
  // A typed accent is meant, while a missing one may only have been left out.
  const otherwise = exact === undefined ? 1 : word === key ? 0.85 : 0.4;
  for (const term of terms) addReading(readings, term, term === exact ? 1 : otherwise);
  return readings;
}

function readPart(knowledge: Knowledge, part: string): Readings {
  const singular = part.replace(/s$/, "");
  // Spanish compounds start with a verb that has lost its r: sacacorchos, rompecabezas.
  const forms = [
    part,
    singular,
    singular.replace(/e$/, ""),
    knowledge.language === "es" ? `${part}r` : "",
  ];
  const terms = forms.map((form) => termsWithKey(knowledge, form)).find((found) => found.length);
  return new Map(terms?.map((term) => [term, 1]));
}

/** The most even split into two known words, or into a prefix and a known word. */
function readCompound(knowledge: Knowledge, key: string): Readings[] {
  let best: Readings[] = [];
  let bestLength = 0;
  for (let cut = 2; cut <= key.length - SHORTEST_PART; cut++) {
    const [start, end] = [key.slice(0, cut), key.slice(cut)];
    const length = Math.min(start.length, end.length);
    const last = length > bestLength ? readPart(knowledge, end) : null;
    if (!last?.size) continue;
    const prefixed =
      end.length > SHORTEST_PART && isListed(ENDINGS[knowledge.language].prefixes, start);
    const longEnough = cut >= SHORTEST_PART && key.length > 2 * SHORTEST_PART;
    const first = longEnough ? readPart(knowledge, start) : null;
    if (prefixed) best = [scaled(last, 0.75)];
    else if (first?.size) best = [scaled(first, 0.7), scaled(last, 0.7)];
    else continue;
    bestLength = length;
  }
  return best;
}

function readWord(knowledge: Knowledge, word: string): Readings[] {
  const known = readKnown(knowledge, word);
  if (surest(known) >= SURE) return [known];
  const key = plain(word);
  const mended = mendingsOf(knowledge, key);
  if (!mended.size && key.endsWith("s")) {
    for (const [term, sureness] of mendingsOf(knowledge, key.slice(0, -1)))
      mended.set(term, sureness);
  }
  const parts = surest(mended) >= SURE ? [] : readCompound(knowledge, key);
  // A word that can be explained is less likely to be a slip.
  const doubt = surest(mended) < SURE && (known.size || parts.length) ? 0.7 : 1;
  for (const [term, sureness] of mended) addReading(known, term, sureness * doubt);
  return [known, ...parts].filter((readings) => readings.size);
}

/** The readings of each meaningful part of a clue. There are none if it is unknown. */
export function readClue(knowledge: Knowledge, clue: string): Readings[] {
  const text = clue.normalize("NFKC").toLowerCase();
  const words = text.match(/[\p{L}\p{N}]+/gu) ?? [];
  const whole = words.join("");
  if (words.length < 2) return readWord(knowledge, whole);
  const joined = readKnown(knowledge, whole);
  if (surest(joined) >= SURE) return [joined];
  return words
    .filter((word) => !isListed(ENDINGS[knowledge.language].small, word))
    .slice(0, MOST_WORDS)
    .flatMap((word) => readWord(knowledge, word))
    .map((readings) => scaled(readings, 0.9));
}
