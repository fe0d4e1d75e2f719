import { wordSet } from "../lexicon.ts";
import { fold } from "../text.ts";

/** They end in s without being the plural of what is left: mes is not me, nor martes Marte. */
const isNoPlural = wordSet(`
ademas adios albatros alias ambos ananas andes anis antes apenas ares argos aries as atlas atras
bilis bis brindis bruselas cactus cannes caos caracas caries carlos chasis cipres cosmos crisis
croquis cutis das des dios dis dos dosis entonces eros es estres fas gas gris hades has herpes
honduras interes iris jamas judas jueves las lejos les lis londres los lucas lunes marcos martes mas
mecenas menos mes mesias messias mientras miercoles mies mis mus nos oasis os pais pancreas paris
pelvis piscis plus pues pus res reves ros seis ses sos sus tenis tesis tetanos tos tras tres tris
tus vals vas venus ves viernes virus vos zas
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
