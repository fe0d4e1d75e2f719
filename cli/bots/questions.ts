/** What `bots guess` and `bots clue` read, and their answers. */
import * as v from "valibot";
import { rankWords } from "../../worker/bots/association.ts";
import type { Stake } from "../../worker/bots/clue-value.ts";
import { contestDaring } from "../../worker/bots/daring.ts";
import { chooseClue } from "../../worker/bots/spymaster.ts";
import { keyOf } from "../../worker/bots/terms.ts";
import { HOUSE_PRESETS } from "../../worker/game/house-rules.ts";
import { DEFAULT_MANNER } from "../../worker/game/types.ts";
import { foldCase, tidy } from "../../worker/protocol/text.ts";
import { knowledgeOf } from "../knowledge.ts";

const text = v.string("must be text");
export const WordsSchema = v.array(text, "must be a list of words");
export const LanguageSchema = v.pipe(
  text,
  v.transform((typed) => keyOf(typed)),
  v.picklist(["es", "en"], 'must be "es" or "en"'),
);

export const GuessSchema = v.object({ language: LanguageSchema, clue: text, words: WordsSchema });

export const ClueSchema = v.object({
  language: LanguageSchema,
  own: v.pipe(WordsSchema, v.nonEmpty("must have at least one word")),
  rival: WordsSchema,
  bystanders: WordsSchema,
  assassin: v.union([text, WordsSchema], "must be a word or a list of words"),
});

export function answerGuess({ language, clue, words }: v.InferOutput<typeof GuessSchema>): {
  ranking: string[];
  readAs?: string;
} {
  return rankWords(knowledgeOf(language), tidy(clue), words);
}

export function answerClue(
  question: v.InferOutput<typeof ClueSchema>,
): { clue: string; targets: string[] } | string {
  const { language, own, rival, bystanders } = question;
  const assassin = [question.assassin].flat();
  const words = [...own, ...rival, ...bystanders, ...assassin];
  const folded = words.map((word) => foldCase(tidy(word)));
  const twice = words.find((_, place) => folded.indexOf(folded[place] ?? "") !== place);
  if (twice !== undefined) return `${twice} is on the board twice`;
  const all = (list: string[], stake: Stake): Stake[] => list.map(() => stake);
  const plan = chooseClue(knowledgeOf(language), {
    words,
    stakes: [
      ...all(own, "own"),
      ...all(rival, "rival"),
      ...all(bystanders, "bystander"),
      ...all(assassin, "assassin"),
    ],
    visible: words,
    given: [],
    rules: HOUSE_PRESETS.usual,
    daring: contestDaring(own.length, rival.length, DEFAULT_MANNER),
  });
  if (!plan) return "it knows no clue for any of the own words";
  return { clue: plan.word, targets: plan.targets.map((place) => words[place] ?? "") };
}
