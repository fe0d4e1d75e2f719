import type { SuspectReason } from "../../../game/verdict.ts";

export const SUFFIXES: readonly (readonly [SuspectReason, string])[] = [
  ["inflection", "ing ed"],
  ["superlative", "est most"],
  ["diminutive", "let ling ette ie kin ule cule icle"],
  ["gender", "ess"],
  [
    "derived",
    `er or ar y ey ly ally ful less ness ment ship hood dom some ward wards wise like ish ist ism ic
    ical ics al ial ual an ian ean en ern ese able ible ability age ance ence ancy ency ant ent ary
    ery ory ry ate ation ition ion ive ative itive ity ty ify ification ize ise ous ious eous uous
    ure ee eer ier yer ster th ine oid esque atic etic tic ology ologist arium itude cy fold proof`,
  ],
];

/** The only suffixes trusted on a word of three letters: anything more finds car in carol. */
export const AFTER_SHORT_WORD = `
ing ed est let ling ie ess er or y ey ly ful less ness ment ship hood dom ish ist ism ic al en able
age ery ry ify ive ion ous eous ster like ward yer ity ure most ule
`;

export const PREFIXES = `
un re dis mis non pre post over under out up sub super inter anti semi mini micro mega multi auto
counter fore mid co de ex in im il ir en em be bi tri uni ultra extra trans tele hyper bio geo eco with
`;
