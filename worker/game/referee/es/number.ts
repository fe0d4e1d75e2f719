import { wordSet } from "../lexicon.ts";
import { fold } from "../text.ts";

/** They end in s without being the plural of what is left: mes is not me, nor martes Marte. */
const isNoPlural = wordSet(`
as mes res tos dos tres seis dios gas mas mies pues vals gris lis bis plus pus ros tras vos nos os
les los las es ves vas has das sus tus mis lunes martes miercoles jueves viernes antes entonces
menos lejos apenas mientras caos cosmos atlas crisis tenis tesis dosis oasis iris cutis virus
cactus venus bilis pelvis chasis brindis croquis alias mecenas pancreas herpes caries albatros
ananas messias mesias carlos lucas judas paris londres caracas honduras marcos eros hades ares
aries piscis andes cannes
`);

const STRESSED_END = /[áéíóú]s$/;

export function isPlural(plural: string, singular: string): boolean {
  if (!plural.endsWith("s") || plural.length <= singular.length || singular.length < 2)
    return false;
  const many = fold(plural);
  if (isNoPlural(many) || !/\p{L}$/u.test(singular)) return false;
  // After a vowel the accent never moves, so papás is no plural of papa, nor inglés of ingle.
  if (plural === `${singular}s`) return !singular.endsWith("s");
  if (STRESSED_END.test(plural)) return false;
  const one = fold(singular);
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
