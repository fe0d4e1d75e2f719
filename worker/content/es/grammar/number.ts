import { wordSet } from "../../../game/referee/lexicon.ts";
import { withoutAccents } from "../../../game/referee/text.ts";
import lists from "../../../generated/lexicon-es.json";

const isNoPlural = wordSet(lists.notPlurals);

const STRESSED_END = /[áéíóú]s$/;

/** Borrowed words in y that turn it into i. Native ones add es, so reis is no plural of rey. */
const turnsY = wordSet("espray gay jersey paipay samuray yoquey");

function isPluralOfY(plural: string, singular: string): boolean {
  return turnsY(singular) && withoutAccents(plural) === `${singular.slice(0, -1)}is`;
}

export function isPlural(plural: string, singular: string): boolean {
  if (isPluralOfY(plural, singular)) return true;
  if (!plural.endsWith("s") || plural.length <= singular.length || singular.length < 2)
    return false;
  const many = withoutAccents(plural);
  if (isNoPlural(many) || !/\p{L}$/u.test(singular)) return false;
  // After a vowel the accent never moves, so papás is no plural of papa, nor inglés of ingle.
  if (plural === `${singular}s`) return !singular.endsWith("s");
  if (STRESSED_END.test(plural)) return false;
  const one = withoutAccents(singular);
  if (/^(?:yo|no)$/.test(singular)) return plural === `${singular}es`;
  if (/[íú]$/.test(singular)) return plural === `${singular}es`;
  if (/[aeiou]$/.test(one)) return false;
  // An unstressed final s takes no ending: one lunes, two lunes.
  if (/[aeiou][^aeiou]+[aeiou]s$/.test(singular)) return false;
  return many === `${one.replace(/z$/, "c")}es`;
}

export function singulars(plain: string): string[] {
  if (plain.length < 4 || !plain.endsWith("s") || isNoPlural(plain)) return [];
  const found = [plain.slice(0, -1)];
  if (/[aeiou][lnrdjysx]es$|[iu]es$/.test(plain) && plain.length > 4)
    found.push(plain.slice(0, -2));
  if (/[aeiou]ces$/.test(plain)) found.push(`${plain.slice(0, -3)}z`);
  return found;
}
