import { wordSet } from "../lexicon.ts";
import { fold } from "../text.ts";

/** They end in s without being the plural of what is left: mes is not me, nor martes Marte. */
const isNoPlural = wordSet(`
ademas adios albatros alias ambos analisis ananas andes andres anis antes apenas apocalipsis aquiles
ares argos aries as atenas atlas atras bilis bis brindis bruselas bus cactus campus cannes caos
caracas caries carlos chasis cipres corpus cosmos crisis croquis cutis dallas das demas des dios dis
dos dosis elias entonces eros es estres fas gas gris hades has hercules hermes herpes honduras ines
interes iris jamas jesus judas jueves kansas las lejos les lis londres los lourdes lucas luis lunes
marcos martes mas matias mecenas menos mercedes mes mesias messias mientras miercoles mies mis
moises mus nicolas nos oasis os pais pancreas paris pelvis piscis plus pues pus quizas res reves ros
seis ses socrates sos sus tenis tesis tetanos texas tobias tos tras tres tris tus ulises vals vas
venus ves viernes virus vos zas zeus
`);

const STRESSED_END = /[áéíóú]s$/;

/** Borrowed words in y that turn it into i. Native ones add es, so reis is no plural of rey. */
const turnsY = wordSet("espray gay jersey paipay samuray yoquey");

function isPluralOfY(plural: string, singular: string): boolean {
  return turnsY(singular) && fold(plural) === `${singular.slice(0, -1)}is`;
}

export function isPlural(plural: string, singular: string): boolean {
  if (isPluralOfY(plural, singular)) return true;
  if (!plural.endsWith("s") || plural.length <= singular.length || singular.length < 2)
    return false;
  const many = fold(plural);
  if (isNoPlural(many) || !/\p{L}$/u.test(singular)) return false;
  // After a vowel the accent never moves, so papás is no plural of papa, nor inglés of ingle.
  if (plural === `${singular}s`) return !singular.endsWith("s");
  if (STRESSED_END.test(plural)) return false;
  const one = fold(singular);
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
