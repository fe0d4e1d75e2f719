/** Advance widths of Barlow Condensed capitals, in ems, rounded up. Other scripts fall back. */
const WIDTHS: [RegExp, number][] = [
  [/[I.,'\s]/, 0.23],
  [/[EFJLZ-]/, 0.45],
  [/W/, 0.68],
  [/M/, 0.56],
  [/[NR]/, 0.51],
  [/[A-Z\d]/, 0.48],
  [/\p{M}/u, 0],
  [/[\0-\u1fff]/, 0.8],
];

/** A phrase may wrap onto this many lines, loosely filled. */
const LINES = 2.2;

function widthOf(text: string): number {
  return [...text.toUpperCase().normalize("NFD")].reduce(
    (sum, letter) => sum + (WIDTHS.find(([letters]) => letters.test(letter))?.[1] ?? 1.25),
    0,
  );
}

/** How many ems wide a card must be for this entry. The stylesheet turns it into a font size. */
export function emsFor(entry: string): number {
  return Math.max(1, widthOf(entry) / LINES, ...entry.split(" ").map(widthOf));
}

/** How many lines it takes at that width, so that a low card can make it smaller still. */
export function linesFor(entry: string): number {
  return Math.ceil(widthOf(entry) / emsFor(entry)) || 1;
}
