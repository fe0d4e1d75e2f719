/** Advance widths of capitals in our fonts, in ems, rounded up, then guesses for other scripts. */
const WIDTHS: [RegExp, number][] = [
  [/[I.,'·\s]/, 0.23],
  [/[EFJLZ-]/, 0.45],
  [/W/, 0.68],
  [/M/, 0.56],
  [/[NR]/, 0.51],
  [/[A-ZŁ\d]/, 0.48],
  [/[АБВГЕЗРСТУХЬЭ]/, 0.51],
  [/[ДИКЛНОПЦЧЪЯ]/, 0.58],
  // Accents, and the vowels and finals that a Korean syllable comes apart into.
  [/[\p{M}\u1160-\u11ff]/u, 0],
  [/[\u1100-\u115f\u3000-\u9fff]/, 1],
  [/[\0-\u1fff]/, 0.8],
];

/** A phrase may wrap onto this many lines, loosely filled. */
const LINES = 2.2;

/** What a 360 px phone's card holds on one line at 11 px. */
const PHONE_EMS = 5.9;

function widthOf(text: string): number {
  return [...text.toUpperCase().normalize("NFD")].reduce(
    (sum, letter) => sum + (WIDTHS.find(([letters]) => letters.test(letter))?.[1] ?? 1.25),
    0,
  );
}

/** Whether the entry has a word that a phone must break. */
export const tooLong = (entry: string): boolean => emsFor(entry) > PHONE_EMS;

/** How many ems wide a card must be for this entry. The stylesheet turns it into a font size. */
export function emsFor(entry: string): number {
  return Math.max(1, widthOf(entry) / LINES, ...entry.split(" ").map(widthOf));
}

/** What card.css sizes a word by. `--lines` lets a low card make it smaller still. */
export function fitOf(entry: string): Record<string, number> {
  const [ems, length] = [emsFor(entry), widthOf(entry)];
  return { "--ems": ems, "--length": length, "--lines": Math.ceil(length / ems) || 1 };
}
