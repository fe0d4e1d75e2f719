import type { JSX } from "preact";
import type { Table } from "../../worker/words/columns.ts";
import type { Form, ListChoice, Reading } from "../../worker/words/parse-list.ts";
import type { Texts } from "../locales/en/words.ts";
import { textsOf } from "../locales/index.ts";
import { Button } from "../ui/button.tsx";
import { Check } from "../ui/check.tsx";

const wordsTexts = textsOf<Texts>("words");

interface Props {
  choice: ListChoice;
  onChange(choice: ListChoice): void;
}

export function ColumnPicker({ table, choice, onChange }: Props & { table: Table }): JSX.Element {
  const say = wordsTexts();
  const { columns, words, translation, header, sure } = table;
  const nameOf = (at: number): string => {
    const place = columns.findIndex((column) => column.at === at);
    return columns[place]?.heading || say.column(place + 1);
  };
  const choose = (change: ListChoice): void => onChange({ ...choice, ...change });
  const pick = (at: number) => () =>
    // Picking the translations' column turns the cards round.
    choose(at === translation ? { words: [at], translation: words[0] } : { words: [at] });
  const others = columns.filter(({ at }) => !words.includes(at));
  return (
    <fieldset class={sure || choice.words ? "columns" : "columns unsure"}>
      <legend>{say.whichColumn}</legend>
      <div class="column-row">
        {columns.map(({ at, samples }) => (
          <Button key={at} on={words.includes(at)} onPress={pick(at)}>
            <b>{nameOf(at)}</b>
            {samples.map((sample, row) => (
              <small key={row} dir="auto">
                {sample}
              </small>
            ))}
          </Button>
        ))}
      </div>
      <Check
        label={say.allColumns}
        on={!others.length}
        onChange={(all) =>
          choose({ words: columns.slice(0, all ? undefined : 1).map(({ at }) => at) })
        }
      />
      <Check label={say.header} on={header} onChange={(on) => choose({ header: on })} />
      {words.length === 1 && (
        <label class="field">
          {say.underWord}
          <select
            value={translation ?? ""}
            onChange={({ currentTarget: { value } }) =>
              choose({ translation: value ? Number(value) : null })
            }
          >
            <option value="">{say.nothing}</option>
            {others.map(({ at }) => (
              <option key={at} value={at}>
                {nameOf(at)}
              </option>
            ))}
          </select>
        </label>
      )}
    </fieldset>
  );
}

/** The way out when a list's form was guessed wrong. */
export function FormPicker({
  reading,
  choice,
  onChange,
}: Props & { reading: Reading }): JSX.Element {
  const say = wordsTexts();
  const forms: Form[] = reading.tabular ? ["columns", "loose", "lines"] : ["loose", "lines"];
  return (
    <label class="field">
      {say.readAs}
      <select
        value={choice.form ?? ""}
        onChange={(event) =>
          onChange({ form: forms.find((form) => form === event.currentTarget.value) })
        }
      >
        <option value="">{say.forms.guess}</option>
        {forms.map((form) => (
          <option key={form} value={form}>
            {say.forms[form]}
          </option>
        ))}
      </select>
    </label>
  );
}
