import type { SuspectReason } from "../../../game/verdict.ts";

/** Each suffix is listed in the masculine singular; its feminine is implied. */
export const SUFFIXES: readonly (readonly [SuspectReason, string])[] = [
  [
    "diminutive",
    "ito cito ecito cecito ececito ezno oleto illo cillo ecillo cico ecico uelo zuelo ezuelo ín cín ete ulo ículo úsculo",
  ],
  ["superlative", "ísimo císimo érrimo"],
  [
    "augmentative",
    "azo ón ona ote ota zote aco arraco ucho erón urrio ujo ángano acho uzo arrón etón",
  ],
  [
    "inflection",
    `ando iendo yendo ado ido amos emos imos áis éis an en aba abas ábamos aban aste iste asteis
    isteis aron ieron yeron ió yó ían íamos aré ará arás aremos arán eré erá erás eremos erán iré irá
    irás iremos irán arían aríamos erían irían aran iera ieran ase asen iese iesen arse erse irse
    arlo erlo irlo arme erme irme arte erte irte arle erle irle arnos ándose iéndose ándolo`,
  ],
  [
    "derived",
    `ar er ir ear ecer izar ificar ero ería erío adero edero idero cero icero ador edor idor adora
    edora idora or ora ista ismo ístico oso uoso ioso eoso iento al ial ual il ario orio atorio
    itorio ico ático ífico ífero ívoro ivo ativo itivo able ible ante ente iente ancia encia anza
    ación ición ción ión sión amiento imiento amento imento aje ura adura edura idura atura dad idad
    edad tad itud ez eza icia ía io eo eño ense és esa isa ina ino ano iano esco udo izo adizo edizo
    izno uno eda edo ojo ejo ajo eto áceo iego oide ambre umbre amen ullo icio ular áneo estre
    icultor icultura ología ólogo ografía ógrafo ómetro itis azón aduría ería ato azgo iza orro
    eno elano ólico ícola iche ejear otear etear isquear
    isco uación ulado uloso ulina urón olero ficar ficación omancia ificado ificio ificante`,
  ],
];

/** The only suffixes trusted on a root of two letters: osito, ojazo, ojera, alado. */
export const AFTER_SHORT_ROOT =
  "ito illo ucho azo ote ecito cito ero ado ear oso eta ezno ísimo yendo ido";

/** They attach to a whole word: deshielo, submarino. */
export const PREFIXES = `
des re in im i pre pos post sub super sobre anti ante contra entre inter extra ultra semi mini micro
macro mega multi auto tele ex vice bi bis tri tatara tras trans co archi hiper requete
`;

/** They come with a suffix: a-terr-izar, em-barc-ar, des-cafe-inado. */
export const FRAMING_PREFIXES = "a en em des desen desem re sub in im con com tras sobre entre";
