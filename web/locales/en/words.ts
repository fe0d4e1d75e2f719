import { counted } from "../index.ts";

const count = (number: number): string => counted(number, { one: "word", other: "words" });

export const texts = {
  own: "Your own words",
  hint: "Paste a list: one a line, with commas, or a spreadsheet's cells. This browser keeps it.",
  file: "Pick a .txt or .csv file",
  saved: "Saved lists",
  add: "New list",
  unnamed: (number: number) => `List ${number}`,
  name: "List name",
  language: "List language",
  anyLanguage: "The game's",
  unsaved: "This browser has no room to keep the list. You can play it now, or export it.",
  problems: {
    "too-large": "That list is over 1 MB. Use a shorter one.",
    encoding:
      "That file is not UTF-8 text. In Excel, save it as “CSV UTF-8”; in Notepad, pick UTF-8 under Save As. Or copy the words and paste them here.",
  },

  whichColumn: "Which column has the words?",
  column: (number: number) => `Column ${number}`,
  allColumns: "All columns are words",
  header: "The first row has headings",
  underWord: "Translation, shown small on the card",
  nothing: "None",
  readAs: "Read it as",
  forms: {
    guess: "Automatic",
    columns: "Columns",
    loose: "Words between commas",
    lines: "One a line, just as typed",
  },

  count,
  inList: "Words of the list",
  reading: "Reading the list…",
  read: (number: number) => `${count(number)} read`,
  missing: (number: number) => `${number} more needed to play with these alone`,
  more: (number: number) => `Show more (${number} left)`,
  changed: "Tidied",
  skipped: {
    repeat: "Skipped as repeats",
    "too-long": "Skipped: over 30 characters",
    garbled: "Skipped as garbled: save the list as UTF-8",
    heading: "Skipped as titles",
    comment: "Skipped as notes or other columns",
    "no-word": "Skipped: no word in them",
    "over-limit": "Skipped: past the first 5,000",
  },

  mix: "Mix with the deck",
  alone: "Use these alone",
  playing: "The room is playing with this list.",
  notPlaying: "The room is not playing with these words yet.",
  roomList: "The room's list",
  uses: { deck: "not in play", mixed: "in play, with the deck", custom: "in play, alone" },
  resume: "Use again",
  drop: "Stop using",

  link: "Send a link",
  linkHint:
    "The link holds the whole list, as it is now. Whoever opens it gets a room of their own.",
  linkTooLong: (most: number) =>
    `A link holds up to ${most} words. Export the list, and send the file.`,
  export: "Export",
  delete: "Delete",
  deleteWarning: "This browser will forget the list.",
  playShared: "Play with this list",
  sharedHint: "You get a room to invite others to, and this browser keeps the list.",
  filledUp: "the deck fills the rest of the board",
  brokenLink: "This list does not open",
  brokenLinkHint: "Its link is cut short or damaged. Ask for it again.",
};

export type Texts = typeof texts;
