/** Days of the calendar, as "2027-01-05". Their arithmetic is in UTC, where all are as long. */
export type Day = string;

const DAY_MS = 86_400_000;

export const dayNumber = (day: Day): number => Date.parse(day) / DAY_MS;

export const addDays = (day: Day, days: number): Day =>
  new Date(Date.parse(day) + days * DAY_MS).toISOString().slice(0, 10);

/** The date on the wall where this device is. */
export function today(now = new Date()): Day {
  return new Date(Date.UTC(now.getFullYear(), now.getMonth(), now.getDate()))
    .toISOString()
    .slice(0, 10);
}

/** Year, month and day, in that order. Null for other text, and for days such as 30 February. */
export function readDay(typed: string): Day | null {
  const [, year, month = "", date = ""] =
    /^(\d{4})[-/.](\d\d?)[-/.](\d\d?)$/.exec(typed.trim()) ?? [];
  const day = `${year}-${month.padStart(2, "0")}-${date.padStart(2, "0")}`;
  return year && !Number.isNaN(dayNumber(day)) && addDays(day, 0) === day ? day : null;
}
