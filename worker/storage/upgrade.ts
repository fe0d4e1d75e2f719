/** Brings a row of an earlier format up to date as it is read. It is saved with its next change. */
import * as v from "valibot";

export const FORMAT_VERSION = 2;

export type RowKind = "room" | "words" | "chat" | "replay";

const tally = v.record(v.string(), v.number());

/** Format 1 kept networks among the people, under negative ids. */
const budgetTo2 = v.pipe(
  v.looseObject({ by: tally }),
  v.transform(({ by, ...budget }) => {
    const shares = Object.entries(by).map(([id, rows]) => ({ id: Number(id), rows }));
    return {
      ...budget,
      people: shares.filter(({ id }) => id > 0),
      networks: shares.filter(({ id }) => id < 0).map(({ id, rows }) => ({ id: ~id, rows })),
    };
  }),
);

/** Each language had one deck, which now has the language's code as its id. */
const settingsTo2 = v.pipe(
  v.looseObject({ language: v.string() }),
  v.transform((settings) => ({ decks: [settings.language], ...settings })),
);

const seenTo2 = v.pipe(
  tally,
  v.transform((seen) => Object.entries(seen).map(([id, keys]) => ({ id: Number(id), keys }))),
);

/** A room holds no more people than there are figures. A computer has neither hash nor figure. */
const peopleTo2 = v.pipe(
  v.array(v.looseObject({ hash: v.nullable(v.string()) })),
  v.transform((people) =>
    people.map((person, figure) => (person.hash ? { figure, ...person } : person)),
  ),
);

/** For each old format, what turns each kind of row into that of the next. */
const STEPS: Record<number, Partial<Record<RowKind, v.GenericSchema>>> = {
  1: {
    room: v.looseObject({
      settings: settingsTo2,
      people: peopleTo2,
      match: v.nullable(v.looseObject({ seen: seenTo2 })),
      budget: budgetTo2,
    }),
    chat: v.looseObject({ budget: budgetTo2 }),
  },
};

/** Throws on a row that is not what its format says. */
export function upgrade(kind: RowKind, version: number, row: unknown): unknown {
  if (version === FORMAT_VERSION) return row;
  const steps = STEPS[version];
  if (!steps) throw new RangeError("No such format");
  return upgrade(kind, version + 1, v.parse(steps[kind] ?? v.unknown(), row));
}
