/** Just enough grammar to see that two words share a stem. All of it is without accents. */
import type { Language } from "../../game/types.ts";

export interface Endings {
  /** Plurals, genders and conjugations: the word stays the same. */
  inflections: string;
  /** Diminutives and the endings that make one word from another. */
  derivations: string;
  /** How a stem may have changed to take its ending. */
  stemChanges: readonly (readonly [RegExp, string])[];
  /** Forms that no rule gives, as `form:word`. */
  irregular: string;
  prefixes: string;
  /** Words that mean nothing inside a clue of several. */
  small: string;
}

/** Lists stay as text with a space at each end, so that no table is built on a cold start. */
const list = (text: string): string => ` ${text.replaceAll("\n", " ")} `;

export const isListed = (words: string, word: string): boolean => words.includes(` ${word} `);

const ENGLISH: Endings = {
  inflections: list("s e es ed ing"),
  derivations: list(`y ies ied er ers or ors est ier iest ly ily ness iness ful less ish ment ments
ion ions ation ations ate ator ive al ial ical ic ics ist ists ism ian an ous ious able ible ity
ance ence ant ent age ery ry ary ure en ize ise ings ship hood dom like let ie ology`),
  stemChanges: [
    [/(.)\1$/, "$1"],
    [/([^aeiou][aeiou])([bdglmnprt])$/, "$1$2$2"],
    [/i$/, "y"],
    [/v$/, "f"],
    [/our$/, "or"],
    [/([bt])re?$/, "$1er"],
  ],
  irregular: list(`mice:mouse geese:goose teeth:tooth feet:foot men:man women:woman children:child
oxen:ox cacti:cactus fungi:fungus ate:eat eaten:eat flew:fly flown:fly swam:swim swum:swim ran:run
sang:sing sung:sing slept:sleep drank:drink drove:drive driven:drive rode:ride ridden:ride
wrote:write written:write threw:throw thrown:throw caught:catch bought:buy sold:sell built:build
fought:fight taught:teach froze:freeze grew:grow grown:grow blew:blow blown:blow broke:break
stole:steal stolen:steal wore:wear worn:wear hid:hide dug:dig hung:hang sank:sink sunk:sink
spun:spin stung:sting swept:sweep swung:swing won:win sat:sit stood:stand spoke:speak drew:draw
drawn:draw bitten:bite fed:feed paid:pay heard:hear held:hold shook:shake woke:wake grey:gray`),
  prefixes: list("un re pre non anti mini mega super over under out mis dis micro multi semi"),
  small: list("a an and as at by for from in is it my of on or s the to with your"),
};

const SPANISH: Endings = {
  inflections: list(`s a o e as os es ar er ir arse erse irse ando iendo yendo andose iendose ado
ada ados adas ido ida idos idas an en amos emos imos ais eis aba abas aban abamos ia ias ian iamos
aste iste io aron ieron are ere ire ara era ira aran eran iran aras eras iras aremos eremos iremos
aria eria iria arian erian irian iera ieran ad ed id`),
  derivations: list(`ito ita itos itas cito cita citos citas ecito ecita illo illa illos illas ico
ica icos icas on ona ones azo aza azos ote ota isimo isima isimos isimas ero eros ador adora adores
edor edora idor or ora ores ante antes ente iente ista istas ismo oso osa osos osas al ales ario
acion icion cion ion iones amiento imiento aje ura adura eza ez dad idad edad able ible ivo iva ativo
ano ana eno ino ina ense mente amente ear eo izar izo udo uda anza ancia encia ologia ologo`),
  stemChanges: [
    [/ie([^aeiou]+)$/, "e$1"],
    [/ue([^aeiou]+)$/, "o$1"],
    [/i([^aeiou]+)$/, "e$1"],
    [/u(rm|r)$/, "o$1"],
    [/jueg$/, "jug"],
    [/c$/, "z"],
    [/z$/, "c"],
    [/zc$/, "c"],
    [/qu$/, "c"],
    [/gu$/, "g"],
    [/j$/, "g"],
    [/([eu])y$/, "$1"],
  ],
  irregular: list(`huele:oler huelen:oler oye:oir oyen:oir oigo:oir oyendo:oir hizo:hacer hago:hacer
dice:decir dijo:decir digo:decir puso:poner pongo:poner cayo:caer caigo:caer cayendo:caer rie:reir
rien:reir riendo:reir salgo:salir escrito:escribir roto:romper abierto:abrir visto:ver viendo:ver
lee:leer leen:leer leyo:leer leyendo:leer frie:freir friendo:freir cuece:cocer condujo:conducir`),
  prefixes: list("des re pre in im anti mini mega super sub ultra micro multi semi sobre contra"),
  small: list("a al con de del e el en la las lo los mi o para por que se sin su tu un una y"),
};

export const ENDINGS: Record<Language, Endings> = { es: SPANISH, en: ENGLISH };
