/** What `bots guess` and `bots clue` read, and their answers. */
import * as v from "valibot";
import type { Stake } from "../../worker/bots/forecast.ts";
import { rankWords } from "../../worker/bots/pull.ts";
import { chooseClue } from "../../worker/bots/spymaster.ts";
import { plain } from "../../worker/bots/terms.ts";
import { contestUrgency } from "../../worker/bots/urgency.ts";
import { HOUSE_PRESETS } from "../../worker/game/house-rules.ts";
import { foldCase, tidy } from "../../worker/protocol/text.ts";
import { knowledgeOf } from "../knowledge.ts";

const text = v.string("must be text");
export const WordsSchema = v.array(text, "must be a list of words");
export const LanguageSchema = v.pipe(
  text,
  v.transform((typed) => plain(tidy(typed))),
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
} {
  return { ranking: rankWords(knowledgeOf(language), tidy(clue), words) };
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
    given: [],
    rules: HOUSE_PRESETS.usual,
    urgency: rival.length ? contestUrgency(own.length, rival.length) : 0,
  });
  if (!plan) return "the referee allows no clue on this board";
  return { clue: plan.word, targets: plan.targets.map((place) => words[place] ?? "") };
}
